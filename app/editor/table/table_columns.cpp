#include "app/editor/table/table_columns.h"

#include "app/editor/core/record_detail.h"
#include "app/editor/core/text.h"
#include "engine/schema/digest.h"

#include <QSettings>

#include <algorithm>

namespace bw::editor {
namespace {

// A column for a stat or a cost is headed by a name that the designer gave.
QString labelOfColumn(const exchange::Column& column)
{
    if (column.role == exchange::Column::Role::Cost)
        return TableColumns::tr("%1 cost").arg(toQt(column.label).section(u' ', 0, -2));
    return column.isEntry ? toQt(column.label) : translatedPlace(column.label);
}

constexpr int narrowestColumn = 44;
constexpr int widestColumn = 900;

int widthForLabel(const QString& label, int least)
{
    return std::clamp(static_cast<int>(label.size()) * 7 + 34, least, 220);
}

int usualWidthOf(const exchange::Column& column)
{
    const schema::Shape shape = column.type->shape;
    const bool isNarrow =
        column.holdsNumbers() || shape == schema::Shape::Flag || column.role == exchange::Column::Role::Cost;
    const bool isWord = shape == schema::Shape::Link || shape == schema::Shape::Choice || shape == schema::Shape::Color;
    return widthForLabel(labelOfColumn(column), isNarrow ? 60 : isWord ? 104 : column.id == "name" ? 150 : 200);
}

bool isOfferedColumn(const exchange::Column& column)
{
    return !column.field->hidden || column.id == "key";
}

QVariantMap battlerOption(const content::Content& content, const content::RecordId& id)
{
    QVariantMap option =
        content.find(id.kind, id.key) ? recordOption(content, id) : QVariantMap{{"label", TableColumns::tr("nobody")}};
    option["key"] = (id.kind == content::Kind::Hero ? "hero:" : "enemy:") + toQt(id.key);
    option["group"] = translatedLabel(content::info(id.kind).plural);
    return option;
}

} // namespace

TableColumns::TableColumns(Project& project)
    : m_project(project)
{
}

void TableColumns::load(content::Kind kind)
{
    m_kind = kind;
    m_all = exchange::columnsOf(m_project.content(), kind);
    m_shown.clear();
    showOwn(QStringLiteral("name"));
    const QSettings settings;
    const QStringList battlers = settings.value(settingName("battlers")).toStringList();
    m_hits.choose(battlers.value(0).toStdString(), battlers.value(1).toStdString());
    const QVariantList saved = settings.value(settingName("columns")).toList();
    for (const QVariant& entry : saved) {
        const QVariantMap column = entry.toMap();
        const bool isFormula = column.contains("formula");
        if (isFormula)
            showFormula(column["label"].toString(), column["formula"].toString());
        else
            showOwn(column["id"].toString());
        if (isFormula || m_shown.back().id == column["id"].toString())
            m_shown.back().width = std::clamp(column["width"].toInt(), narrowestColumn, widestColumn);
    }
    if (saved.isEmpty())
        showUsual();
    emit changed();
}

void TableColumns::showUsual()
{
    constexpr std::size_t mostUsual = 18;
    constexpr std::size_t minUsual = 6;
    constexpr std::size_t maxSampled = 300;
    const content::Content& content = m_project.content();
    const exchange::Sheet sheet(content, m_kind);
    const auto& records = content.records(m_kind);
    const auto isUsed = [&](const exchange::Column& column) {
        return std::any_of(records.begin(),
                           records.begin() + static_cast<std::ptrdiff_t>(std::min(records.size(), maxSampled)),
                           [&](const content::RecordPtr& record) { return !sheet.cell(*record, column).isNull(); });
    };
    if (m_kind == content::Kind::Skill) {
        const auto cost = std::find_if(m_all.begin(), m_all.end(), [&](const exchange::Column& column) {
            return column.role == exchange::Column::Role::Cost && isUsed(column);
        });
        if (cost != m_all.end())
            showOwn(toQt(cost->id));
        showFormula(tr("Damage"), QStringLiteral("damage"));
        if (cost != m_all.end())
            showFormula(tr("Damage per %1").arg(titleOf(content, {content::Kind::Pool, cost->path[0]})),
                        "damage / " + toQt(cost->path[0]));
    }
    // The default columns are the numbers that affect a battle. A kind with few of those gets its other fields too.
    for (const bool decidesBattles : {true, false}) {
        const bool isWanted = decidesBattles || m_shown.size() < minUsual;
        for (const exchange::Column& column : m_all) {
            const bool isPlain = column.path.size() == 1 && column.role == exchange::Column::Role::Field;
            if (isWanted && m_shown.size() < mostUsual && !column.field->hidden && !column.field->rare
                && (column.type->isScalar() && !column.field->look) == decidesBattles
                && (isPlain || ((column.isEntry || column.role != exchange::Column::Role::Field) && isUsed(column))))
                showOwn(toQt(column.id));
        }
    }
    if (m_shown.size() < 3) {
        showOwn(QStringLiteral("tags"));
        showOwn(QStringLiteral("note"));
    }
}

void TableColumns::showOwn(const QString& id)
{
    const auto found =
        std::find_if(m_all.begin(), m_all.end(), [key = id.toStdString()](const auto& each) { return each.id == key; });
    if (found != m_all.end() && indexOf(id) < 0)
        m_shown.push_back({id, labelOfColumn(*found), usualWidthOf(*found), *found});
}

void TableColumns::showFormula(const QString& label, const QString& formula)
{
    int number = 1;
    while (indexOf(u'=' + QString::number(number)) >= 0)
        ++number;
    auto figure = ColumnFormula::compile(formula.toStdString(), m_all, m_kind);
    m_shown.push_back({u'=' + QString::number(number), label, widthForLabel(label, 70), std::nullopt, formula,
                       figure ? std::optional(std::move(*figure)) : std::nullopt});
}

int TableColumns::indexOf(const QString& id) const
{
    const auto found =
        std::find_if(m_shown.begin(), m_shown.end(), [&id](const TableColumn& each) { return each.id == id; });
    return found == m_shown.end() ? -1 : static_cast<int>(found - m_shown.begin());
}

QVariantList TableColumns::described() const
{
    QVariantList all;
    int x = 0;
    for (const TableColumn& column : m_shown) {
        QString hint = "= " + column.formula;
        if (column.own && column.own->role == exchange::Column::Role::Cost)
            hint = tr("Its price in a skill list that has one, or else its own cost.");
        else if (column.own && column.own->role == exchange::Column::Role::Amount)
            hint = tr("The formula of its first step that damages or heals.");
        else if (column.own)
            hint = translatedLabel(column.own->field->help)
                + (column.own->field->unit.empty() ? "" : " (" + translatedLabel(column.own->field->unit) + ")");
        else if (!column.figure)
            hint += u'\n' + formulaFault(column.formula);
        all << QVariantMap{
            {"id", column.id},
            {"label", column.label},
            {"hint", hint},
            {"x", x},
            {"width", column.width},
            {"numeric", !column.own || column.own->holdsNumbers() || column.own->role == exchange::Column::Role::Cost},
            {"formula", column.formula}};
        x += column.width;
    }
    return all;
}

int TableColumns::width() const
{
    int sum = 0;
    for (const TableColumn& column : m_shown)
        sum += column.width;
    return sum;
}

QVariantList TableColumns::offered() const
{
    QVariantList all;
    for (const TableColumn& column : m_shown) {
        if (!column.own)
            all << QVariantMap{{"id", column.id}, {"label", column.label}, {"group", tr("Formulas")}, {"shown", true}};
    }
    for (const exchange::Column& column : m_all) {
        if (isOfferedColumn(column) && column.id != "name")
            all << QVariantMap{{"id", toQt(column.id)},
                               {"label", labelOfColumn(column)},
                               {"group", column.group.empty() ? tr("Record") : translatedPlace(column.group)},
                               {"shown", indexOf(toQt(column.id)) >= 0}};
    }
    return all;
}

QString TableColumns::words() const
{
    QStringList names;
    for (const std::string& name : ColumnFormula::names(m_all, m_kind))
        names << toQt(name);
    return names.join(u", ");
}

bool TableColumns::triesHits() const
{
    return std::any_of(m_shown.begin(), m_shown.end(),
                       [](const TableColumn& each) { return each.figure && each.figure->triesHits(); });
}

QVariantMap TableColumns::user() const
{
    return battlerOption(m_project.content(), m_hits.user(m_project.content()));
}

QVariantMap TableColumns::target() const
{
    return battlerOption(m_project.content(), m_hits.target(m_project.content()));
}

void TableColumns::toggle(const QString& id)
{
    if (const int index = indexOf(id); index > 0)
        m_shown.erase(m_shown.begin() + index);
    else
        showOwn(id);
    save();
}

void TableColumns::move(int column, int places)
{
    if (std::min(column, column + places) < 1 || std::max(column, column + places) >= std::ssize(m_shown))
        return;
    std::swap(m_shown[column], m_shown[column + places]);
    save();
}

void TableColumns::resize(int column, int width)
{
    if (column < 0 || column >= std::ssize(m_shown))
        return;
    m_shown[column].width = std::clamp(width, narrowestColumn, widestColumn);
    save();
}

void TableColumns::reset()
{
    QSettings().remove(settingName("columns"));
    load(m_kind);
}

QString TableColumns::formulaFault(const QString& formula) const
{
    const auto figure = ColumnFormula::compile(formula.toStdString(), m_all, m_kind);
    return figure ? QString() : translatedMessage(figure.error().message);
}

void TableColumns::setFormula(const QString& id, const QString& label, const QString& formula)
{
    showFormula(label.trimmed().isEmpty() ? formula.trimmed() : label.trimmed(), formula.trimmed());
    if (const int index = indexOf(id); index > 0) {
        m_shown.back().id = id;
        m_shown[index] = m_shown.back();
        m_shown.pop_back();
    }
    save();
}

QVariantList TableColumns::battlers() const
{
    QVariantList all;
    for (const content::Kind kind : {content::Kind::Hero, content::Kind::Enemy}) {
        for (const content::RecordPtr& record : m_project.content().records(kind))
            all << battlerOption(m_project.content(), {kind, record->key});
    }
    return all;
}

void TableColumns::chooseBattlers(const QString& user, const QString& target)
{
    m_hits.choose(user.toStdString(), target.toStdString());
    QSettings().setValue(settingName("battlers"), QStringList{user, target});
    emit changed();
}

QString TableColumns::settingName(const char* part) const
{
    const std::string project = schema::sha256(m_project.path().toStdString()).substr(0, 16);
    return QStringLiteral("tables/%1/%2/%3").arg(toQt(project), toQt(content::info(m_kind).key), QLatin1String(part));
}

void TableColumns::save()
{
    QVariantList saved;
    for (const TableColumn& column : m_shown) {
        saved << (column.own
                      ? QVariantMap{{"id", column.id}, {"width", column.width}}
                      : QVariantMap{{"label", column.label}, {"formula", column.formula}, {"width", column.width}});
    }
    QSettings().setValue(settingName("columns"), saved);
    emit changed();
}

} // namespace bw::editor
