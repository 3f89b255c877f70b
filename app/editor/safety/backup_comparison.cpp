#include "app/editor/safety/backup_comparison.h"

#include "app/editor/core/text.h"
#include "app/exchange/load_source.h"
#include "app/exchange/project_differences.h"
#include "engine/content/looks/looks.h"

namespace bw::editor {
namespace {

QVariantList changeLines(const content::Content& before, const content::Content& after)
{
    QVariantList lines;
    std::optional<content::RecordId> previous;
    for (const exchange::Difference& difference : exchange::projectDifferences(before, after)) {
        const std::optional<content::RecordId> id = content::recordOf(difference.path);
        const QString change = difference.path.size() > 2 ? toQt(exchange::describeChange(difference))
                                                          : translatedMessage(exchange::describeChange(difference));
        const content::KindInfo& kind = content::info(content::kindOfKey(difference.path.front()).value());
        if (!id) {
            lines << QVariantMap{{"label", translatedLabel(kind.plural)}, {"detail", change}, {"record", ""}};
            continue;
        }
        if (std::exchange(previous, id) != id) {
            const content::RecordPtr record = (after.find(id->kind, id->key) ? after : before).find(id->kind, id->key);
            const QString sort = translatedLabel(kind.singular);
            lines << QVariantMap{{"label", toQt(record->title())},
                                 {"detail", difference.path.size() == 2 ? sort + ", " + change : sort},
                                 {"record", toQt(schema::dotted(id->path()))}};
        }
        if (difference.path.size() > 2)
            lines << QVariantMap{{"label", translatedPlace(difference.label, &after)}, {"detail", change}};
    }
    return lines;
}

} // namespace

BackupComparison::BackupComparison(Project& project)
    : m_project(project)
{
    connect(&project, &Project::changed, this, &BackupComparison::compare);
    connect(&project, &Project::opening, this, &BackupComparison::close);
}

void BackupComparison::show(const QString& backupPath, const QString& title)
{
    auto source = exchange::loadSource(backupPath);
    if (!source)
        return emit m_project.alerted(tr("The backup could not be read"), translatedMessage(source.error().message));
    m_path = backupPath;
    m_backup = std::move(source->content);
    m_title = title;
    m_changes.clear();
    compare();
    emit shown();
}

void BackupComparison::close()
{
    m_job.cancel();
    m_backup.reset();
}

void BackupComparison::compare()
{
    if (!m_backup)
        return;
    m_message = tr("Comparing…");
    m_fights.clear();
    m_job.start([this, before = *m_backup, after = m_project.content()](parallel::Progress& progress,
                                                                        const BackgroundJob::Report& report) {
        const QVariantList lines = changeLines(before, after);
        std::vector<lab::FightImpact> fights;
        if (!lines.isEmpty())
            fights = lab::fightsReached(before, after, "sensible");
        report([this, lines, fights] {
            m_changes = lines;
            m_message = lines.isEmpty() ? tr("Nothing differs.")
                : fights.empty()
                ? tr("No fight plays differently.")
                : tr("These fights play differently. The sensible bot plays each, then and now, on the same seeds.");
            showFights(fights);
        });
        lab::measureImpacts(fights, {}, progress, [&] { report([this, fights] { showFights(fights); }); });
    });
    emit changed();
}

void BackupComparison::showFights(const std::vector<lab::FightImpact>& fights)
{
    m_fights.clear();
    for (const lab::FightImpact& fight : fights) {
        const auto change = [&fight](lab::Measure measure) {
            return toQt(lab::changeText(measure, fight.before.summary, fight.after.summary));
        };
        const QString remark = translatedMessage(lab::remarkOn(fight));
        m_fights << QVariantMap{
            {"name", remark.isEmpty() ? toQt(fight.name) : tr("%1 (%2)").arg(toQt(fight.name), remark)},
            {"wins", change(lab::Measure::Wins)},
            {"turns", change(lab::Measure::Turns)},
            {"life", change(lab::Measure::Life)}};
    }
    emit changed();
}

// The project drops the bytes that no asset uses, so they may now be only in the backup.
schema::Result<void> BackupComparison::copyAssetBytes(const content::Record& asset) const
{
    const std::string& hash = static_cast<const content::Asset&>(asset).hash;
    if (hash.empty())
        return {};
    return exchange::loadSource(m_path).and_then([&](const exchange::Source& source) -> schema::Result<void> {
        const content::AssetFile bytes = source.assetBytes(hash);
        if (!bytes.fault.empty())
            return schema::failure(bytes.fault);
        return bytes ? m_project.document()->addBytes(*bytes).map([](const std::string&) {}) : schema::Result<void>();
    });
}

void BackupComparison::takeBack(const QString& recordPath)
{
    const std::optional<content::RecordId> id = content::recordOf(schema::parsePath(recordPath.toStdString()));
    if (!id || !m_backup)
        return;
    const content::KindInfo& kind = content::info(id->kind);
    const content::RecordPtr old = m_backup->find(id->kind, id->key);
    const content::RecordPtr now = m_project.content().find(id->kind, id->key);
    if (!old && !now)
        return;
    if (const auto copied = old && id->kind == content::Kind::Asset ? copyAssetBytes(*old) : schema::Result<void>();
        !copied)
        return emit m_project.alerted(tr("That could not be taken back"), translatedMessage(copied.error().message));
    const schema::Path list{std::string(kind.key)};
    const int length = static_cast<int>(m_project.content().records(id->kind).size());
    const content::Edit edit = !old ? content::Edit::remove(list, m_project.content().indexOf(id->kind, id->key))
        : now                       ? content::Edit::set(id->path(), kind.encode(*old))
              : content::Edit::insert(list, std::min(length, m_backup->indexOf(id->kind, id->key)), kind.encode(*old));
    m_project.apply(tr("Take back %1").arg(toQt((old ? old : now)->title())), {edit});
}

} // namespace bw::editor
