#include "app/editor/balance/balance_report.h"

#include "app/editor/core/file_chooser.h"
#include "app/editor/core/text.h"
#include "app/exchange/export/balance_html.h"
#include "engine/lab/balance/balance_tables.h"

#include <QDir>
#include <QFileInfo>

namespace bw::editor {
namespace {

QVariantMap describeReportCell(const lab::ReportCell& cell, const content::Content* project)
{
    constexpr std::array tones{"plain", "dim", "good", "bad"};
    return {{"text", translatedMessage(cell.text, project)},
            {"aside", translatedMessage(cell.aside, project)},
            {"tone", tones[static_cast<std::size_t>(cell.tone)]},
            {"heat", cell.heat.value_or(-1)},
            {"bar", cell.bar.value_or(-1)},
            {"marked", cell.marked}};
}

// A row starts with the name of a record or an event.
QVariantMap describeNameCell(const lab::ReportCell& cell)
{
    QVariantMap described = describeReportCell({.aside = cell.aside, .tone = cell.tone}, nullptr);
    described["text"] = toQt(cell.text);
    return described;
}

void addTableLines(QVariantList& lines, std::map<qsizetype, const lab::RecordedBattle*>& examples,
                   const lab::ReportTable& table, const content::Content& project)
{
    const QVariantMap shared{{"table", toQt(table.key)}, {"wordColumns", static_cast<int>(table.wordColumns)}};
    QVariantList headings;
    for (std::size_t column = 0; column < table.headings.size() && !table.rows.empty(); ++column)
        headings << describeReportCell({table.headings[column], {}, lab::ReportCell::Tone::Dim}, &project);
    QVariantMap line{{"title", translatedMessage(table.title)},
                     {"note", translatedMessage(table.note)},
                     {"cells", headings},
                     {"last", table.rows.empty()}};
    line.insert(shared);
    lines << line;
    for (const lab::ReportRow& row : table.rows) {
        QVariantList cells;
        for (const lab::ReportCell& cell : row.cells)
            cells << (cells.isEmpty() ? describeNameCell(cell) : describeReportCell(cell, &project));
        line = {{"path", toQt(schema::dotted(row.path))},
                {"cells", cells},
                {"last", &row == &table.rows.back()},
                {"hasExample", row.example != nullptr}};
        if (row.example)
            examples[lines.size()] = row.example;
        line.insert(shared);
        lines << line;
    }
}

} // namespace

BalanceReport::BalanceReport(Project& project, Selection& selection)
    : m_project(project)
    , m_selection(selection)
{
    connect(&project, &Project::changed, this, &BalanceReport::outdate);
    connect(&project, &Project::opening, this, [this] {
        setShown(false);
        m_job.cancel();
        adopt(std::nullopt);
    });
    connect(&selection, &Selection::selected, this, [this] { setShown(false); });
    connect(&selection, &Selection::revealWanted, this, [this] { setShown(false); });
}

void BalanceReport::setShown(bool shown)
{
    if (shown == m_shown)
        return;
    if (shown)
        m_project.commitTyping();
    m_shown = shown;
    // A deep run takes minutes, so it goes on behind other pages until an edit outdates it.
    const bool isRunningDeep = m_job.running() && m_runsDeep;
    if (!shown && !isRunningDeep)
        m_job.cancel();
    if (shown && !isRunningDeep && (m_stale || (partial() && !deep())))
        run();
    emit shownChanged();
}

QString BalanceReport::headline() const
{
    return m_balance ? translatedMessage(lab::headlineOf(*m_balance)) : QString();
}

QString BalanceReport::method() const
{
    return m_balance ? translatedMessage(lab::methodOf(*m_balance)) : QString();
}

void BalanceReport::outdate()
{
    m_stale = true;
    emit staleChanged();
    if (m_shown)
        run();
    else
        m_job.cancel();
}

void BalanceReport::run(bool deep)
{
    m_runsDeep = deep;
    m_job.start(
        [this, content = m_project.content(), deep](parallel::Progress& progress, const BackgroundJob::Report& report) {
            report([this, balance = lab::measureBalance(content, {.deep = deep}, progress)] { adopt(balance); });
        });
}

void BalanceReport::watch(int line)
{
    const auto example = m_examples.find(line);
    if (example == m_examples.end() || m_stale)
        return;
    const lab::RecordedBattle recorded = *example->second;
    setShown(false);
    m_selection.reveal(content::RecordId{content::Kind::Troop, recorded.setup.troop}.path());
    emit battleWanted(recorded);
}

void BalanceReport::adopt(std::optional<lab::Balance> balance)
{
    m_balance = std::move(balance);
    m_stale = !m_balance;
    m_lines.clear();
    m_examples.clear();
    for (const lab::ReportTable& table : m_balance ? lab::tablesOf(*m_balance) : std::vector<lab::ReportTable>())
        addTableLines(m_lines, m_examples, table, m_project.content());
    emit changed();
    emit staleChanged();
}

void BalanceReport::goTo(const QString& path)
{
    setShown(false);
    m_selection.reveal(schema::parsePath(path.toStdString()), Reveal::Focus);
}

void BalanceReport::askSave()
{
    if (!m_balance)
        return;
    const QFileInfo project(m_project.path());
    const FileRequest request{tr("Save the balance report"), tr("Web pages (*.html)"),
                              project.dir().filePath(project.completeBaseName() + "-balance.html"), "html"};
    chooseFile(this, request, [this, project, balance = *m_balance](const QString& path) {
        if (const auto written = exchange::writeBalanceReport(path, balance, project.completeBaseName()); !written)
            emit m_project.alerted(tr("The report was not saved"), translatedMessage(written.error().message));
        else
            emit m_project.noticed(tr("Saved %1").arg(QFileInfo(path).fileName()));
    });
}

} // namespace bw::editor
