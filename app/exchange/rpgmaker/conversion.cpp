#include "app/exchange/rpgmaker/conversion.h"

#include "app/exchange/rpgmaker/art.h"
#include "engine/content/keys.h"
#include "engine/schema/digest.h"
#include "engine/schema/text.h"

#include <QRegularExpression>
#include <fmt/ranges.h>

namespace bw::exchange::rpgmaker {
namespace {

using content::Kind;

struct TableInfo {
    Kind kind;
    const char* noun;
};
constexpr std::array<TableInfo, tableCount> tableInfos{{{Kind::Hero, "Actor"},
                                                        {Kind::Class, "Class"},
                                                        {Kind::Skill, "Skill"},
                                                        {Kind::Item, "Item"},
                                                        {Kind::Equipment, "Weapon"},
                                                        {Kind::Equipment, "Armor"},
                                                        {Kind::Enemy, "Enemy"},
                                                        {Kind::Troop, "Troop"},
                                                        {Kind::State, "State"},
                                                        {Kind::SharedEvent, "Common event"},
                                                        {Kind::Animation, "Animation"},
                                                        {Kind::Element, "Element"},
                                                        {Kind::Variable, "Switch"},
                                                        {Kind::Variable, "Variable"},
                                                        {Kind::Equipment, "Weapon"},
                                                        {Kind::Skill, "Skill"}}};

constexpr std::array causeTexts{
    "Plugins are on, so the game's own numbers may differ",
    "Script calls are kept as text, and not run",
    "Plugin commands are kept as text, and not run",
    "Formulas that cannot be run in full are kept as text",
    "Formulas that always give 0, as they do in RPG Maker",
    "Ids that lead nowhere are passed over, as they are in RPG Maker",
    "Text where a number belongs counts as 0",
    "Note tags are kept as text, and do nothing",
    "Event commands with no counterpart are kept as text",
    "Traits and effects with no exact counterpart are kept as text",
    "Formulas read variables that start at 0 here, since maps are not imported",
    "Troops with no enemies are left out",
    "Maps that cannot be read give no troop its background",
    "Codes in text that have no counterpart are left out",
    "Pictures, sounds and effects have stand-ins",
};

const TableInfo& infoOf(Table table)
{
    return tableInfos[static_cast<std::size_t>(table)];
}

std::string rowName(const Game& game, Table table, int id)
{
    const std::string name(schema::trimmed(game.row(table, id)["name"].text()));
    return (name.empty() ? fmt::format("{} {}", infoOf(table).noun, id) : name)
        + (table == Table::OffHand        ? " (off hand)"
               : table == Table::Counters ? " (counter)"
                                          : "");
}

Value rowFields(Conversion& conversion, Table table, int id)
{
    switch (table) {
    case Table::Actors:
        return heroFields(conversion, id);
    case Table::Classes:
        return classFields(conversion, id);
    case Table::Skills:
    case Table::Items:
    case Table::Counters:
        return usableFields(conversion, table, id);
    case Table::Weapons:
    case Table::Armors:
    case Table::OffHand:
        return equipmentFields(conversion, table, id);
    case Table::Enemies:
        return enemyFields(conversion, id);
    case Table::Troops:
        return troopFields(conversion, id);
    case Table::States:
        return stateFields(conversion, id);
    case Table::CommonEvents:
        return Object{{"steps", eventSteps(conversion, conversion.game.row(table, id)["list"], nullptr)}};
    case Table::Animations:
        return animationFields(conversion, id);
    case Table::Switches:
    case Table::Variables:
        return Object{{"holds", table == Table::Switches ? "switch" : "number"}, {"lifetime", "game"}};
    default:
        return Object();
    }
}

} // namespace

Conversion::Conversion(const Game& source)
    : Survey(source)
    , game(source)
{
}

schema::Result<Imported> Conversion::run(const Progress& progress)
{
    const std::string gameTitle = game.system["gameTitle"].text();
    const content::RecordId settings{Kind::Settings, reserve(Kind::Settings, "Settings")};
    switchTo(settings, gameTitle);
    addNumbers(*this);
    for (const Table table : {Table::Elements, Table::States, Table::Skills, Table::Items, Table::Weapons,
                              Table::Armors, Table::Classes, Table::Actors, Table::Enemies, Table::Troops}) {
        for (int id = 1; id < std::ssize(game.rows(table)); ++id) {
            const Value& row = game.row(table, id);
            const bool named = !schema::trimmed(row["name"].text()).empty();
            if (table == Table::Troops ? !membersOf(game, row).empty() : named)
                assignKey(table, id);
            else if (table == Table::Troops && (named || !row["members"].list().empty()))
                keep(Cause::EmptyTroop, fmt::format("Troop {}: {}", id, row["name"].text()));
        }
    }
    addRules(*this);
    addParties(*this);

    double share = 0;
    for (double done = 0; !m_waiting.empty() && m_recordLimit; ++done) {
        share = std::max(share, done / (done + static_cast<double>(m_waiting.size())));
        if (progress && !progress(share))
            return schema::failure("The import was stopped.");
        const auto [table, id] = m_waiting.front();
        m_waiting.pop_front();
        convert(table, id);
    }
    if (!m_recordLimit)
        return unimportable(m_recordLimit.error());
    switchTo(settings, gameTitle);
    finishSettings();
    return finish();
}

Value Conversion::fieldsOf(Table table, int id)
{
    return rowFields(*this, table, id);
}

void Conversion::switchTo(content::RecordId record, std::string title)
{
    m_current = std::move(record);
    m_title = std::move(title);
}

void Conversion::convert(Table table, int id)
{
    const Kind kind = infoOf(table).kind;
    switchTo({kind, m_keys.at({table, id})}, rowName(game, table, id));
    if (const std::string& text = game.row(table, id)["note"].text(); !text.empty()) {
        static const QRegularExpression tag(QStringLiteral("<[^<>/][^<>]*>"));
        note(text);
        QStringList tags;
        for (const QRegularExpressionMatch& match : tag.globalMatch(QString::fromStdString(text)))
            tags << match.captured();
        if (!tags.isEmpty())
            warn(Cause::NoteTag, tags.join(u' ').toStdString());
    }
    Value fields = rowFields(*this, table, id);
    fields.set("number", table >= Table::OffHand || table == Table::Switches ? 0 : std::max(0, id));
    add(kind, m_current.key, m_title, std::move(fields));
    m_drafts[kind].back().order = {table, id};
}

void Conversion::finishSettings()
{
    // Converted first, so that its missing files are counted below.
    Value fields = lookAndSound(*this);
    fields.set("words", wordFields(*this));
    for (const std::string& plugin : game.plugins)
        keep(Cause::Plugin, plugin);
    for (const std::string& place : game.notNumbers)
        keep(Cause::NotANumber, place);
    for (const std::string& fault : maps().faults)
        warn(Cause::Map, fault);
    std::vector<std::string> counts;
    for (const auto& [files, label] :
         {std::pair(&missingFiles, "Missing or unreadable files"), std::pair(&encryptedFiles, "Encrypted files"),
          std::pair(&effekseerEffects, "Effekseer effects")}) {
        if (files->empty())
            continue;
        counts.push_back(fmt::format("{}: {}.", label, files->size()));
        note(fmt::format("{}: {}", label, fmt::join(*files, ", ")));
    }
    if (!counts.empty())
        warn(Cause::Art, fmt::format("{} The note names them.", fmt::join(counts, " ")));
    add(Kind::Settings, m_current.key, m_title, std::move(fields));
}

tl::unexpected<schema::Problem> Conversion::unimportable(const schema::Problem& cause) const
{
    return schema::failure(
        fmt::format("“{}” could not be imported. {}", game.root.toStdString(), schema::toText(cause)));
}

schema::Result<Imported> Conversion::finish()
{
    Imported imported{.maker = game.mz ? "MZ" : "MV"};
    for (auto& [kind, drafts] : m_drafts) {
        std::stable_sort(drafts.begin(), drafts.end(),
                         [](const Draft& one, const Draft& other) { return one.order < other.order; });
        for (Draft& draft : drafts) {
            if (const auto text = m_notes.find({kind, draft.fields["key"].text()}); text != m_notes.end())
                draft.fields.set("note", text->second);
            if (const auto added = imported.source.content.add(kind, draft.fields); !added)
                return unimportable(added.error());
        }
    }
    for (const auto& [row, key] : m_keys)
        imported.records[row] = {infoOf(row.first).kind, key};
    for (auto& [cause, warnings] : m_warnings)
        imported.report.push_back({causeTexts[static_cast<std::size_t>(cause)], std::move(warnings)});
    imported.source.assetBytes =
        [bytes = std::make_shared<const decltype(m_bytes)>(std::move(m_bytes))](const std::string& hash) {
            const auto found = bytes->find(hash);
            return found == bytes->end() ? std::nullopt : std::optional(found->second);
        };
    return imported;
}

std::string Conversion::key(Table table, int id)
{
    const bool exists = game.row(table, id).isObject();
    if (!exists)
        missingRows.emplace(table, id);
    if (!exists && id != 0)
        warn(Cause::MissingRow, fmt::format("{} {} does not exist.", infoOf(table).noun, id));
    // An element is only a number to RPG Maker, so one with no name still counts.
    return exists || table == Table::Elements ? assignKey(table, id) : std::string();
}

std::string Conversion::assignKey(Table table, int id)
{
    const auto [place, isNew] = m_keys.try_emplace({table, id});
    if (isNew) {
        const std::string name = rowName(game, table, id);
        const QString plain = QString::fromStdString(name).normalized(QString::NormalizationForm_KC);
        const auto isLatin = [](QChar letter) { return !letter.isLetter() || letter.script() == QChar::Script_Latin; };
        // If no key can be made from the name, the row's number keeps the key recognisable.
        const bool makesKey = std::any_of(plain.begin(), plain.end(), [](QChar letter) { return letter.isLetter(); })
            && (!content::keyIsFormulaName(infoOf(table).kind) || std::all_of(plain.begin(), plain.end(), isLatin));
        const std::string prefix = makesKey ? "" : fmt::format("{} {} ", infoOf(table).noun, id);
        place->second = reserve(infoOf(table).kind, prefix + plain.toStdString(), id);
        m_waiting.emplace_back(table, id);
    }
    return place->second;
}

std::string Conversion::reserve(Kind kind, const std::string& name, int number)
{
    std::string free = content::freeKey(content::Content(), kind, name);
    if (number > 0 && m_names.find(kind, free))
        free += fmt::format(" {}", number);
    free = content::freeKey(m_names, kind, free);
    // A key from freeKey is well formed and free, so only a project past the limit of records fails.
    if (m_recordLimit)
        m_recordLimit = m_names.add(kind, Object{{"key", free}});
    return free;
}

void Conversion::add(Kind kind, const std::string& key, const std::string& name, Value fields)
{
    fields.set("key", key);
    fields.set("name", name);
    m_drafts[kind].push_back({{Table::OffHand, std::numeric_limits<int>::max()}, std::move(fields)});
}

std::string Conversion::addNew(Kind kind, const std::string& name, Value fields)
{
    std::string free = reserve(kind, name);
    add(kind, free, name, std::move(fields));
    return free;
}

std::string Conversion::stat(const std::string& key, const std::string& name, double initial)
{
    constexpr int unlimited = 999999999;
    std::string& made = shared["stat " + key];
    if (made.empty()) {
        made = reserve(Kind::Stat, key);
        add(Kind::Stat, made, name,
            Object{{"default", initial}, {"min", -unlimited}, {"max", unlimited}, {"whole", false}});
    }
    return made;
}

const Maps& Conversion::maps()
{
    if (!m_maps)
        m_maps = readMaps(game);
    return *m_maps;
}

std::string Conversion::store(std::string bytes)
{
    std::string hash = schema::sha256(bytes);
    m_bytes[hash] = std::move(bytes);
    return hash;
}

void Conversion::warn(Cause cause, const std::string& detail)
{
    std::vector<Warning>& warnings = m_warnings[cause];
    for (auto earlier = warnings.rbegin(); earlier != warnings.rend() && earlier->record == m_current; ++earlier) {
        if (earlier->detail == detail)
            return;
    }
    warnings.push_back({m_current, m_title, detail});
}

void Conversion::note(const std::string& text)
{
    std::string& all = m_notes[m_current];
    all += (all.empty() ? "" : "\n") + text;
}

void Conversion::keep(Cause cause, const std::string& text)
{
    note("Not imported: " + text);
    warn(cause, text);
}

} // namespace bw::exchange::rpgmaker
