#include "app/exchange/sheet/columns.h"

#include "engine/content/summary.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace bw::exchange {
namespace {

using schema::Shape;

QString foldedText(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text))
        .normalized(QString::NormalizationForm_KC)
        .simplified()
        .toCaseFolded();
}

QString lettersOf(std::string_view text)
{
    return foldedText(text).removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
}

void addEntryColumns(std::vector<Column>& columns, const content::Content& content, content::Kind kind,
                     const Column& map)
{
    const auto add = [&](const std::string& key, const std::string& label) {
        columns.push_back({map.id + '.' + key, label, map.label, map.path / key, &map.type->element(), map.field,
                           Column::Role::Field, true});
    };
    const content::Kind linkedKind = content::kindOfKey(map.type->linkKind).value_or(kind);
    for (const content::RecordPtr& linked : content.records(linkedKind))
        add(linked->key, linked->title());
    // An unfinished project may still have values for a deleted stat.
    std::set<std::string> strays;
    for (const content::RecordPtr& record : content.records(kind)) {
        const schema::Value entries =
            map.type->encode(*map.type, reinterpret_cast<const char*>(record.get()) + map.field->offset);
        for (const schema::Value::Member& entry : entries.object()) {
            if (content.indexOf(linkedKind, entry.key) < 0 && strays.insert(entry.key).second)
                add(entry.key, entry.key);
        }
    }
}

void addFieldColumns(std::vector<Column>& columns, const Column& whole)
{
    if (whole.type->shape != Shape::Struct || content::isCondition(*whole.type)) {
        columns.push_back(whole);
        return;
    }
    for (const schema::Field& field : whole.type->fields) {
        if (field.key == content::translationsKey)
            continue;
        addFieldColumns(columns,
                        {whole.id + '.' + std::string(field.key), whole.label + " › " + std::string(field.label),
                         whole.label, whole.path / field.key, &field.type(), &field});
    }
}

void addUsableColumns(std::vector<Column>& columns, const content::Content& content, const schema::Type& type)
{
    const schema::Field& steps = *type.field("steps");
    const schema::Field& amount = *steps.type().element().alternative("damage")->field("amount");
    const auto afterSteps =
        std::find_if(columns.begin(), columns.end(), [](const Column& each) { return each.id == "steps"; }) + 1;
    std::vector<Column> added{
        {"amount", "Amount", std::string(steps.group), {}, &amount.type(), &amount, Column::Role::Amount}};
    const schema::Field& cost = *type.field("costs")->type().element().alternative("pool")->field("amount");
    for (const content::RecordPtr& pool : content.records(content::Kind::Pool)) {
        added.push_back({"cost." + pool->key,
                         pool->title() + " cost",
                         std::string(steps.group),
                         {pool->key},
                         &cost.type(),
                         &cost,
                         Column::Role::Cost});
    }
    columns.insert(afterSteps, added.begin(), added.end());
}

} // namespace

bool Column::holdsNumbers() const
{
    return type->shape == Shape::Whole || type->shape == Shape::Number;
}

bool Column::holdsWords() const
{
    return type->shape == Shape::List && (type->element().shape == Shape::Link || type->element().shape == Shape::Text);
}

std::vector<Column> columnsOf(const content::Content& content, content::Kind kind)
{
    std::vector<Column> columns;
    const schema::Type& type = content::info(kind).type();
    for (const schema::Field& field : type.fields) {
        // Translators get a sheet of their own, and an old sheet of records must not undo their work.
        if (field.key == content::translationsKey || field.key == content::originKey)
            continue;
        const Column whole{std::string(field.key),
                           std::string(field.label),
                           std::string(field.group),
                           {std::string(field.key)},
                           &field.type(),
                           &field};
        if (whole.type->shape == Shape::Map && whole.type->element().isScalar())
            addEntryColumns(columns, content, kind, whole);
        else
            addFieldColumns(columns, whole);
    }
    if (kind == content::Kind::Skill || kind == content::Kind::Item)
        addUsableColumns(columns, content, type);
    return columns;
}

std::vector<int> columnsNamed(const std::vector<Column>& columns, std::string_view header)
{
    static const QRegularExpression unit(QStringLiteral("\\s*[(\\[][^()\\[\\]]*[)\\]]$"));
    const QString whole = lettersOf(header);
    const QString bare = lettersOf(foldedText(header).remove(unit).toStdString());
    std::vector<int> found;
    for (int index = 0; index < std::ssize(columns); ++index) {
        const Column& column = columns[index];
        if (column.id == header)
            return {index};
        const auto spells = [&](std::string_view name) {
            const QString letters = lettersOf(name);
            return !letters.isEmpty() && (letters == whole || letters == bare);
        };
        if (spells(column.id) || spells(column.label)
            || (column.isEntry && (spells(column.path.back()) || spells(column.group + column.label))))
            found.push_back(index);
    }
    return found;
}

std::string folded(std::string_view text)
{
    return foldedText(text).toStdString();
}

} // namespace bw::exchange
