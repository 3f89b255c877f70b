#include "app/editor/languages/strings_transfer.h"

#include "app/editor/core/file_chooser.h"
#include "app/exchange/strings/strings.h"

#include <QFileInfo>

namespace bw::editor {

void StringsTransfer::askExport(const QString& suffix)
{
    m_form->project().commitTyping();
    const std::string language = m_form->record().key;
    const QString filter = suffix == u"csv" ? tr("Sheets (*.csv)") : tr("XLIFF files (*.xlf)");
    chooseFile(this, {tr("Export the texts"), filter, toQt(language) + u'.' + suffix, suffix},
               [this, language](const QString& path) {
                   const auto count = exchange::exportStrings(m_form->content(), language, path, true);
                   if (count)
                       emit m_form->project().noticed(tr("Wrote %1.").arg(QFileInfo(path).fileName()));
                   else
                       emit m_form->project().alerted(tr("The texts were not exported"), toQt(count.error().message));
               });
}

void StringsTransfer::askImport()
{
    m_form->project().commitTyping();
    chooseFile(this, {tr("Import translations"), tr("Translations (*.xlf *.xliff *.csv);;All files (*)")},
               [this](const QString& path) { importFile(path, false); });
}

void StringsTransfer::importFile(QString path, bool skipsFaulty)
{
    constexpr qsizetype mostListed = 12;
    Project& project = m_form->project();
    // The file's own language comes first, so that a German file cannot fill the Polish page.
    auto plan = exchange::planStringsImport(project.content(), path);
    if (!plan)
        plan = exchange::planStringsImport(project.content(), path, m_form->record().key);
    if (!plan)
        return emit project.alerted(tr("The translations were not imported"), toQt(plan.error().message));
    QStringList lines;
    for (const schema::Problem& problem : plan->problems)
        lines << translatedMessage(problem.message);
    m_faults = lines.mid(0, mostListed).join(u'\n');
    if (lines.size() > mostListed)
        m_faults += u'\n' + tr("And %1 more.").arg(lines.size() - mostListed);
    m_refusedPath = !skipsFaulty && schema::hasErrors(plan->problems) ? std::move(path) : QString();
    emit changed();
    if (!wasRefused() && (plan->edits.empty() || project.apply(tr("Import translations"), plan->edits)))
        emit project.noticed(tr("Imported into “%1”. Changed: %2. Unchanged: %3.")
                                 .arg(toQt(plan->language))
                                 .arg(plan->changed)
                                 .arg(plan->unchanged));
}

} // namespace bw::editor
