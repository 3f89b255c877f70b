#include "app/editor/reuse/clipboard.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "app/editor/form/form.h"
#include "app/editor/reuse/paste_plan.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>
#include <QMimeData>

namespace bw::editor {
namespace {

// The MIME type names what was copied, so that a paste button can check it without fetching the data.
constexpr QStringView mimeTypePrefix = u"application/x-battlewright.";

void putOnClipboard(Project& project, const schema::Path& path, const QString& sort, const QString& what)
{
    std::string fault;
    const auto assetBytes = [&](const std::string& hash) {
        content::AssetFile bytes = fault.empty() ? project.document()->assetBytes()(hash) : content::AssetFile();
        fault += bytes.fault;
        return bytes;
    };
    const CopiedContent copied = CopiedContent::take(project.content(), assetBytes, path);
    if (!fault.empty())
        return emit project.alerted(Clipboard::tr("That could not be copied"), translatedMessage(fault));
    auto* data = new QMimeData;
    data->setData(mimeTypePrefix.toString() + sort, copied.toBytes());
    QGuiApplication::clipboard()->setMimeData(data);
    emit project.noticed(Clipboard::tr("Copied %1, with what it links to.").arg(what));
}

// Also stores the bytes of the assets that the paste will add.
schema::Result<std::pair<content::Kind, PastePlan>> planFromClipboard(Project& project, const QString& sort)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const auto copied = CopiedContent::fromBytes(data ? data->data(mimeTypePrefix.toString() + sort) : QByteArray());
    auto planned = copied.and_then([&](const CopiedContent& read) { return planPaste(read, project.content()); });
    for (const std::string& hash : planned ? planned->hashes : std::vector<std::string>()) {
        if (const auto added = project.document()->addBytes(copied->assetBytes.at(hash)); !added) {
            planned = tl::unexpected(added.error());
            break;
        }
    }
    if (!planned) {
        emit project.alerted(Clipboard::tr("That could not be pasted"), translatedMessage(planned.error().message));
        return tl::unexpected(planned.error());
    }
    return std::pair(content::recordOf(copied->path).value().kind, std::move(*planned));
}

bool applyPaste(Project& project, const QString& what, content::Edit insertion, const PastePlan& pastePlan)
{
    std::vector<content::Edit> edits{std::move(insertion)};
    edits.insert(edits.end(), pastePlan.edits.begin(), pastePlan.edits.end());
    if (!project.apply(Clipboard::tr("Paste %1").arg(what), edits))
        return false;

    std::map<content::Kind, int> counts;
    for (const content::Edit& edit : pastePlan.edits)
        ++counts[content::kindOfKey(edit.path.front()).value()];
    QStringList parts;
    for (const auto& [kind, count] : counts)
        parts << countOf(kind, count);
    emit project.noticed(parts.isEmpty() ? Clipboard::tr("Pasted %1.").arg(what)
                                         : Clipboard::tr("Pasted %1, and added the %2 that it needs.")
                                               .arg(what, editorLocale().createSeparatedList(parts)));
    return true;
}

} // namespace

Clipboard::Clipboard(QObject* parent)
    : QObject(parent)
{
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, &Clipboard::look);
    // Some systems report another program's copy only when this program is activated again.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &Clipboard::look);
    look();
}

void Clipboard::copyRecord(Project* project, Selection* selection)
{
    project->commitTyping();
    if (selection->hasRecord())
        putOnClipboard(*project, selection->record().path(), "record",
                       titleOf(project->content(), selection->record()));
}

void Clipboard::pasteRecord(Project* project, Selection* selection)
{
    project->commitTyping();
    const auto pasted = planFromClipboard(*project, "record");
    if (!pasted)
        return;
    const auto& [kind, pastePlan] = *pasted;
    const content::RecordId id{kind, pastePlan.value["key"].text()};
    const bool isBeside = selection->hasRecord() && selection->record().kind == kind;
    const int index = isBeside ? project->content().indexOf(kind, selection->record().key) + 1 : -1;
    if (applyPaste(*project, toQt(pastePlan.value["name"].text()),
                   content::Edit::insert({id.path()[0]}, index, pastePlan.value), pastePlan))
        selection->select(id);
}

QString Clipboard::sortOf(ListNode* list) const
{
    const schema::Type& element = list->type().element();
    return QStringLiteral("item-%1-%2%3")
        .arg(static_cast<int>(element.shape))
        .arg(toQt(element.linkKind), toQt(element.label).toLower().replace(u' ', u'-'));
}

void Clipboard::copyItem(ListNode* list, int index)
{
    list->form().project().commitTyping();
    if (index >= 0 && index < list->count())
        putOnClipboard(list->form().project(), list->path() / std::to_string(index), sortOf(list),
                       tr("the %1").arg(list->itemLabel()));
}

void Clipboard::pasteItem(ListNode* list, int index)
{
    Project& project = list->form().project();
    project.commitTyping();
    if (m_held != sortOf(list))
        return;
    const auto pasted = planFromClipboard(project, m_held);
    if (!pasted)
        return;
    const PastePlan& pastePlan = pasted->second;
    if (!applyPaste(project, tr("the %1").arg(list->itemLabel()),
                    content::Edit::insert(list->path(), index, pastePlan.value), pastePlan))
        return;
    if (FormNode* item = list->rows()->at(index))
        emit item->focusWanted();
}

void Clipboard::look()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    QString held;
    for (const QString& type : data ? data->formats() : QStringList()) {
        if (type.startsWith(mimeTypePrefix))
            held = type.mid(mimeTypePrefix.size());
    }
    if (std::exchange(m_held, held) != held)
        emit changed();
}

} // namespace bw::editor
