#include "app/editor/table/csv_commands.h"

#include "app/editor/core/text.h"
#include "app/exchange/sheet/csv_export.h"
#include "app/storage/files.h"

#include <QDir>
#include <QFileInfo>

namespace bw::editor {

CsvCommands::CsvCommands(Project& project, Selection& selection, FileCommands& files)
    : m_project(project)
    , m_selection(selection)
    , m_files(files)
{
    // A linked folder may reload records while the changes are being read.
    connect(&project, &Project::changed, this, &CsvCommands::plan);
    connect(&project, &Project::opened, this, &CsvCommands::plan);
}

void CsvCommands::askExport()
{
    m_project.commitTyping();
    const content::KindInfo& kind = content::info(m_selection.record().kind);
    chooseFile(this,
               {tr("Export %1 as CSV").arg(translatedLabel(kind.plural).toLower()), tr("Sheets (*.csv)"),
                m_files.besideProject(toQt(kind.key) + ".csv"), "csv"},
               [this, kind = kind.kind](const QString& path) { exportTo(path, kind); });
}

void CsvCommands::exportTo(const QString& path, content::Kind kind)
{
    // Without the byte-order mark, Excel misreads accents.
    const auto write = [&](const std::string& text) { return storage::writeFile(path, "\xEF\xBB\xBF" + text); };
    const schema::Result<void> written = m_files.isOpenFile(path)
        ? storage::fileFailure(path, "is the open project. Choose another name.")
        : exchange::exportCsv(m_project.content(), kind).and_then(write);
    if (written)
        emit m_project.noticed(tr("Exported %1").arg(QDir::toNativeSeparators(path)));
    else
        emit m_project.alerted(tr("The sheet could not be exported"), translatedMessage(written.error().message));
}

void CsvCommands::askImport()
{
    m_project.commitTyping();
    const QString plural = translatedLabel(content::info(m_selection.record().kind).plural).toLower();
    chooseFile(this,
               {tr("Import %1 from CSV").arg(plural), tr("Sheets (*.csv *.tsv *.txt);;All files (*)"),
                m_files.besideProject({})},
               [this](const QString& path) {
                   if (auto text = exchange::readSheetFile(path))
                       propose(QFileInfo(path).fileName(), std::move(*text));
                   else
                       emit m_project.alerted(tr("The sheet could not be read"),
                                              translatedMessage(text.error().message));
               });
}

void CsvCommands::propose(const QString& source, std::string text)
{
    m_kind = m_selection.record().kind;
    m_source = source;
    m_text = std::move(text);
    plan();
    emit proposed();
}

void CsvCommands::plan()
{
    if (!m_text)
        return;
    m_plan = exchange::planCsvImport(m_project.content(), m_kind, *m_text);
    emit proposalChanged();
}

QString CsvCommands::title() const
{
    return tr("Import %1 from %2").arg(translatedLabel(content::info(m_kind).plural).toLower(), m_source);
}

QString CsvCommands::summary() const
{
    if (schema::hasErrors(m_plan.problems))
        return tr("Nothing has been changed. Mend what is listed here in the sheet, and import it again.");
    if (m_plan.edits.empty())
        return tr("There is nothing to change: the project already has what the sheet says.");
    return tr("%1 changed, %2 new, %3 unchanged. Undo takes it all back.")
        .arg(m_plan.changes.size() - m_plan.added())
        .arg(m_plan.added())
        .arg(m_plan.unchanged);
}

QVariantList CsvCommands::lines() const
{
    constexpr int maxLines = 5000;
    QVariantList all;
    for (const schema::Problem& problem : m_plan.problems)
        all << QVariantMap{{"problem", translatedMessage(problem.message)},
                           {"isError", problem.severity == schema::Severity::Error}};
    for (auto change = m_plan.changes.begin(); change != m_plan.changes.end(); ++change) {
        if (all.size() >= maxLines) {
            all << QVariantMap{{"heading", tr("And %1 more records").arg(m_plan.changes.end() - change)}};
            break;
        }
        const QString otherKind = change->record.kind == m_kind ? QString() : nounFor(change->record.kind);
        all << QVariantMap{{"heading", toQt(change->title)}, {"badge", change->isNew ? tr("new") : otherKind}};
        for (const exchange::Difference& each : change->differences) {
            all << QVariantMap{{"label", translatedPlace(each.label, &m_project.content())},
                               {"before", change->isNew ? QString() : toQt(each.before)},
                               {"after", toQt(each.after)}};
        }
    }
    return all;
}

void CsvCommands::accept()
{
    const exchange::CsvImport plan = std::move(m_plan);
    dismiss();
    if (!plan.edits.empty() && m_project.apply(tr("Import %1").arg(m_source), plan.edits)) {
        emit m_project.noticed(tr("Imported %1: %2 changed, %3 new")
                                   .arg(m_source)
                                   .arg(plan.changes.size() - plan.added())
                                   .arg(plan.added()));
    }
}

void CsvCommands::dismiss()
{
    m_text.reset();
    m_plan = {};
    emit proposalChanged();
}

} // namespace bw::editor
