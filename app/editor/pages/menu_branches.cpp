#include "app/editor/pages/menu_branches.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/translation/translated_summary.h"
#include "engine/schema/walk.h"

namespace bw::editor {
namespace {

// A limit is needed because menus may contain each other many times over.
constexpr int maxBranchRows = 200;

QString dottedPathOf(content::Kind kind, const std::string& key)
{
    return toQt(schema::dotted(content::RecordId{kind, key}.path()));
}

// "5 SP from the user, 1 Herb"
QString costsText(const content::Content& content, const schema::Value& costs)
{
    const schema::Field* field = content::info(content::Kind::Skill).type().field("costs");
    QStringList parts;
    for (const schema::Value& cost : costs.list())
        parts << translatedSummary(content, field->type().element(), field, cost);
    return parts.join(", ");
}

QString ownCostsOf(const content::Content& content, const std::string& skill)
{
    const content::RecordPtr record = content::resolved(content, {content::Kind::Skill, skill});
    return record ? costsText(content, content::info(content::Kind::Skill).encode(*record)["costs"]) : QString();
}

} // namespace

void MenuBranches::setLine(FormNode* line)
{
    m_line = line;
    emit lineChanged();
}

void MenuBranches::toggle(const QString& path)
{
    choose("fold " + path, !form().choices().value("fold " + path).toBool());
}

QVariantList MenuBranches::evaluateTraced()
{
    m_found.clear();
    m_trail = {record().key};
    if (!m_line || m_line->isRetired())
        return {};
    QString hero;
    schema::walk(m_line->type(), m_line->value(), [&](const schema::Path&, const schema::ValueLocation& site) {
        if (site.type->shape != schema::Shape::Link)
            return;
        if (site.type->linkKind == content::info(content::Kind::Hero).key)
            hero = tr("for %1").arg(titleOf(content(), {content::Kind::Hero, site.value->text()}));
        else if (site.type->linkKind == content::info(content::Kind::Menu).key)
            addMenu(site.value->text(), hero, 0);
    });
    return m_found;
}

void MenuBranches::addEntry(const content::Entry& entry, const QString& note, int depth)
{
    if (const auto* submenu = std::get_if<content::SubmenuEntry>(&entry)) {
        addMenu(submenu->menu.key, note, depth);
    } else if (const auto* skill = std::get_if<content::SkillEntry>(&entry)) {
        addRow(depth, titleOf(content(), {content::Kind::Skill, skill->skill.key}),
               (note + u' ' + ownCostsOf(content(), skill->skill.key)).trimmed(),
               {{"path", dottedPathOf(content::Kind::Skill, skill->skill.key)}});
    } else if (!std::holds_alternative<content::NoEntry>(entry)) {
        const schema::Type& entries = content::info(content::Kind::Menu).type().field("entries")->type().element();
        addRow(depth, translatedLabel(entries.alternatives[entry.index()]().label), note);
    }
}

void MenuBranches::addMenu(const std::string& key, const QString& note, int depth)
{
    const auto menu = resolved<content::Menu>(key);
    if (!menu || m_found.size() >= maxBranchRows)
        return;
    const QString path = dottedPathOf(content::Kind::Menu, key);
    const bool circles = std::find(m_trail.begin(), m_trail.end(), key) != m_trail.end();
    const bool open = !circles && !form().choices().value("fold " + path).toBool();
    addRow(depth, toQt(menu->title()), circles ? tr("leads back") : note,
           {{"isMenu", true}, {"open", open}, {"path", path}});
    if (!open)
        return;

    m_trail.push_back(key);
    switch (menu->shows) {
    case content::MenuKind::List:
        for (const content::Entry& entry : menu->entries)
            addEntry(entry, {}, depth + 1);
        break;
    case content::MenuKind::HeroList:
        for (const content::MenuSlot& slot : menu->lines) {
            addEntry(slot.others, {}, depth + 1);
            for (const content::HeroEntry& own : slot.heroes)
                addEntry(own.entry, tr("for %1").arg(titleOf(content(), {content::Kind::Hero, own.hero.key})),
                         depth + 1);
        }
        break;
    case content::MenuKind::Inventory:
        addRow(depth + 1, {},
               menu->tag.empty() ? tr("The party's items") : tr("The party's items tagged %1").arg(toQt(menu->tag)));
        break;
    default:
        addSkills(*menu, depth + 1);
    }
    m_trail.pop_back();
}

void MenuBranches::addSkills(const content::Menu& menu, int depth)
{
    const schema::Value lines = content::info(content::Kind::Menu).encode(menu)["skills"];
    for (std::size_t line = 0; line < menu.skills.size(); ++line) {
        const content::ListedSkill& listed = menu.skills[line];
        const schema::Path cost =
            content::RecordId{content::Kind::Menu, menu.key}.path() / "skills" / std::to_string(line) / "cost";
        const bool isUsual = !listed.cost && listed.otherCosts.empty() && menu.shows != content::MenuKind::Limit;
        addRow(depth, titleOf(content(), {content::Kind::Skill, listed.skill.key}),
               isUsual ? ownCostsOf(content(), listed.skill.key)
                       : costsText(content(), lines.list()[line]["other_costs"]),
               {{"path", dottedPathOf(content::Kind::Skill, listed.skill.key)},
                {"costPath", toQt(schema::dotted(cost))},
                {"cost", toQt(listed.cost.text)},
                {"blank", menu.shows == content::MenuKind::Limit ? tr("all") : tr("usual")},
                {"unit", titleOf(content(), {content::Kind::Pool, menu.pool.key})},
                {"problem", problemAt(cost)}});
    }
    if (menu.listsLearnt)
        addRow(depth, {},
               menu.tag.empty() ? tr("The hero's learnt skills") : tr("Learnt skills tagged %1").arg(toQt(menu.tag)));
}

void MenuBranches::addRow(int depth, const QString& label, const QString& note, const QVariantMap& others)
{
    QVariantMap row{{"depth", depth}, {"label", label}, {"note", note}, {"isMenu", false}, {"open", false}};
    for (const char* text : {"path", "costPath", "cost", "blank", "unit", "problem"})
        row[text] = QString("");
    row.insert(others);
    m_found << row;
}

} // namespace bw::editor
