#include "app/editor/form/form.h"

#include "app/editor/core/asset_import.h"
#include "app/editor/core/pictures.h"
#include "app/editor/core/record_detail.h"
#include "app/editor/core/record_offer.h"
#include "engine/schema/walk.h"

#include <QLocale>

namespace bw::editor {
namespace {

// The link that the designer will want to fill in first. It may stay blank, but choosing it is why a rule or a drop is
// added.
const FormNode* subjectOf(const StructNode& item)
{
    const bool asks =
        item.isItem() && (item.field()->key == "ai" || item.field()->key == "rotation" || item.field()->key == "drops");
    const auto& parts = item.layout().sentence;
    const auto first = std::find_if(parts.begin(), parts.end(), [](const auto& part) { return part.words.isEmpty(); });
    return asks && first != parts.end() ? first->node : nullptr;
}

} // namespace

Form::Form(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&selection, &Selection::selected, this, &Form::rebuild);
    connect(&selection, &Selection::revealWanted, this, &Form::reveal);
    connect(&project, &Project::changed, this, [this] {
        m_typingFault.reset();
        refresh();
    });
    connect(&project, &Project::typingWanted, this, [this] {
        for (ScalarNode* node : findChildren<ScalarNode*>())
            emit node->typingWanted();
    });
}

void Form::setTypingFault(std::optional<schema::Problem> fault)
{
    if (fault == m_typingFault)
        return;
    m_typingFault = std::move(fault);
    refresh();
}

QString Form::title() const
{
    return titleOf(content(), record());
}

QString Form::picture() const
{
    return pictureUrl(content(), record());
}

QString Form::usage() const
{
    if (record().kind == content::Kind::Settings)
        return {};
    const auto counts =
        m_project.isOpen() ? m_project.document()->userCounts(record()) : std::map<content::Kind, int>();
    QStringList parts;
    for (const auto& [kind, count] : counts)
        parts << (kind == content::Kind::Settings ? tr("the settings") : countOf(kind, count));
    return parts.isEmpty() ? tr("nothing links to it")
                           : tr("used by %1").arg(editorLocale().createSeparatedList(parts));
}

QVariantMap Form::users(const QString& query) const
{
    RecordOffer offer(content(), query);
    for (const content::RecordId& user : m_project.otherUsersOf(record()))
        offer.add(user.kind, *content().find(user.kind, user.key), content::info(user.kind).plural);
    return offer.finish([](const content::RecordId& user, QVariantMap& option) {
        option["key"] = toQt(schema::dotted(user.path()));
        option["group"] = translatedLabel(content::info(user.kind).plural);
    });
}

void Form::goToUser(const QString& path)
{
    const auto user = content::recordOf(schema::parsePath(path.toStdString()));
    if (!user)
        return;
    for (const content::Reference& reference : content::referencesFrom(content(), *user)) {
        if (reference.target == record()) {
            m_selection.reveal(reference.path, Reveal::Focus);
            return;
        }
    }
}

void Form::replaceAssetFile()
{
    const auto* asset = record().kind == content::Kind::Asset ? content().find<content::Asset>(record().key) : nullptr;
    if (!asset)
        return;
    importAsset(m_root, m_project, asset->media, [this](const content::Asset& imported) {
        m_project.apply(tr("Replace the file of %1").arg(title()),
                        {content::Edit::set(schema::joined(record().path(), {"file"}), imported.file),
                         content::Edit::set(schema::joined(record().path(), {"hash"}), imported.hash)});
    });
}

void Form::startOn(const FormNode& node)
{
    std::optional<schema::Path> missingAssets;
    schema::walk(node.type(), node.value(), [&](const schema::Path& below, const schema::ValueLocation& site) {
        const bool isNeeded =
            site.applies && (below.empty() || site.field->required || site.type->shape == schema::Shape::Template);
        if (!missingAssets && isNeeded && site.type->isScalar() && site.value->isText() && site.value->text().empty())
            missingAssets = below;
    });
    const auto* card = qobject_cast<const StructNode*>(&node);
    if (missingAssets)
        reveal(schema::joined(node.pathInRecord(), *missingAssets), Reveal::Ask);
    else if (const FormNode* subject = card ? subjectOf(*card) : nullptr)
        reveal(subject->pathInRecord(), Reveal::Ask);
    else
        reveal((card && card->title() ? card->title() : &node)->pathInRecord(), Reveal::Focus);
}

void Form::rebuild()
{
    if (m_root)
        m_root->retire();
    m_root = nullptr;
    m_typingFault.reset();
    gatherProblems();
    if (const content::RecordPtr shown = content::resolved(content(), record())) {
        const content::KindInfo& kind = content::info(record().kind);
        m_root = static_cast<StructNode*>(makeNode({this, nullptr, {}, &kind.type()}, kind.encode(*shown)));
        // Going down a list of enemies stays on the same tab.
        int& section = m_lastSections[static_cast<std::size_t>(kind.kind)];
        m_root->setProperty("currentSection", section);
        connect(m_root, &StructNode::currentSectionChanged, this,
                [&section, root = m_root] { section = root->property("currentSection").toInt(); });
    }
    emit rootChanged();
    emit changed();
}

void Form::refresh()
{
    gatherProblems();
    if (const content::RecordPtr shown = content::resolved(content(), record()); shown && m_root)
        m_root->update(content::info(record().kind).encode(*shown));
    emit changed();
}

void Form::gatherProblems()
{
    m_problems.clear();
    if (m_typingFault)
        m_problems.push_back(*m_typingFault);
    const schema::Path own = record().path();
    for (const schema::Problem& problem : m_project.problems()) {
        if (schema::startsWith(problem.path, own)) {
            schema::Path& path = m_problems.emplace_back(problem).path;
            path.erase(path.begin(), path.begin() + std::ssize(own));
        }
    }
}

void Form::reveal(const schema::Path& pathInRecord, Reveal how)
{
    if (!m_root)
        return;
    std::vector<FormNode*> trail{m_root};
    for (const std::string& key : pathInRecord) {
        FormNode* next = trail.back()->child(key);
        if (!next || !next->applies())
            break;
        trail.push_back(next);
    }
    // Outermost first, because each step creates the controls that handle the next. The innermost control keeps the
    // focus.
    for (FormNode* node : trail) {
        node->expose(trail.back());
        if (node == m_root)
            emit revealing(pathInRecord);
        emit node->focusWanted();
        if (how == Reveal::Ask || (how == Reveal::Enter && node != trail.back()))
            emit node->openingWanted();
    }
}

} // namespace bw::editor
