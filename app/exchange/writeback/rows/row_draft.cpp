#include "app/exchange/writeback/rows/row_draft.h"

#include "engine/schema/json.h"
#include "engine/schema/text.h"
#include "engine/schema/walk.h"

#include <algorithm>

namespace bw::exchange::writeback {

std::string Limit::fault(double number) const
{
    if (number >= least && number <= most && (!isWhole || number == std::floor(number)))
        return {};
    const std::string from = schema::numberText(least);
    const std::string to = schema::numberText(most);
    return isWhole ? fmt::format("RPG Maker takes a whole number from {} to {} here.", from, to)
                   : fmt::format("RPG Maker takes a number from {} to {} here.", from, to);
}

RowDraft::RowDraft(Forward& importer, Kind recordKind, RowId rowId, const Value& rowThen, const Value& recordThen,
                   Value recordNow)
    : forward(importer)
    , kind(recordKind)
    , id(rowId)
    , original(rowThen)
    , then(recordThen)
    , now(std::move(recordNow))
    , row(rowThen)
    , carried(recordThen)
{
}

const schema::Type& RowDraft::typeAt(const Path& path) const
{
    const schema::Type& type = content::info(kind).type();
    return *schema::locate(type, type.defaults(), path).value().type;
}

void RowDraft::put(const Path& place, Value value)
{
    const bool isNothing = value == Value(0) || value == Value(false) || value == Value("") || value == Value(List());
    if (!isNothing || !valueIn(row, place).isNull())
        setValueIn(row, place, std::move(value));
}

void RowDraft::carry(const Path& path)
{
    setValueIn(carried, path, valueIn(now, path));
}

void RowDraft::refuse(const Path& path, std::string reason)
{
    m_reasons[path] = std::move(reason);
}

void RowDraft::remark(const Path& path, std::string text)
{
    remarks.push_back({.path = path, .label = labelOf(path), .text = std::move(text)});
}

void RowDraft::leave(const Path& path, const std::string& label, std::string reason)
{
    m_listedFields.insert(path.front());
    left.push_back({.path = path, .label = label, .text = std::move(reason)});
}

void RowDraft::writeNumber(const Path& path, const Path& place, Limit limit)
{
    if (!isEdited(path))
        return;
    const double number = valueIn(now, path).number();
    if (std::string fault = limit.fault(number); !fault.empty())
        return refuse(path, std::move(fault));
    put(place, number);
    carry(path);
}

void RowDraft::writeFirstOf(const std::vector<std::string>& fields, const std::vector<Object>& candidates,
                            const std::string& reason)
{
    if (std::none_of(fields.begin(), fields.end(), [this](const std::string& field) { return isEdited({field}); }))
        return;
    const Value before = row;
    std::vector<Object> tried{Object()};
    tried.insert(tried.end(), candidates.begin(), candidates.end());
    for (const Object& members : tried) {
        for (const auto& [place, value] : members)
            put(schema::parsePath(place), value);
        const Value result = converted(row);
        const auto isGiven = [&](const std::string& field) {
            return !content::info(kind).type().field(field)->appliesTo(now)
                || forward.judge().compare(typeAt({field}), result[field], now[field]).isSame();
        };
        if (std::all_of(fields.begin(), fields.end(), isGiven)) {
            for (const std::string& field : fields)
                carry({field});
            return;
        }
        row = before;
    }
    for (const std::string& field : fields)
        refuse({field}, reason);
}

void RowDraft::finish()
{
    const schema::Type& type = content::info(kind).type();
    for (const auto& [field, value] : now.object()) {
        if (value != carried[field]
            && (!type.field(field)->appliesTo(now)
                || forward.judge().compare(typeAt({field}), value, carried[field]).isSame()))
            carry({field});
    }
    for (const Difference& each : oneForEachField(kind, fieldDifferences(forward.records(), kind, carried, now))) {
        if (m_listedFields.contains(each.path.front()))
            continue;
        std::string reason = usualReason(kind, each.path.front());
        for (const auto& [path, given] : m_reasons) {
            if (schema::startsWith(each.path, path))
                reason = given;
        }
        left.push_back({.path = each.path, .label = each.label, .text = std::move(reason)});
    }
}

std::string RowDraft::labelOf(const Path& path) const
{
    const schema::Field& field = *content::info(kind).type().field(path.front());
    const std::optional<Kind> linked = content::kindOfKey(field.type().linkKind);
    std::string label(field.label);
    for (auto part = path.begin() + 1; part != path.end(); ++part) {
        if (const content::RecordPtr record = linked ? forward.records().find(*linked, *part) : nullptr)
            label += " › " + record->title();
        else if (const std::optional<int> index = schema::parseIndex(*part))
            label += " › " + std::to_string(*index + 1);
    }
    return label;
}

std::vector<Difference> oneForEachField(Kind kind, const std::vector<Difference>& found)
{
    std::vector<Difference> fewer;
    for (const Difference& each : found) {
        const schema::Field& field = *content::info(kind).type().field(each.path.front());
        if (!fewer.empty() && fewer.back().path.front() == field.key && field.type().shape != schema::Shape::Map)
            fewer.back() = {{each.path.front()}, std::string(field.label)};
        else
            fewer.push_back(each);
    }
    return fewer;
}

bool isLookField(Kind kind, const std::string& field)
{
    const schema::Field* found = content::info(kind).type().field(field);
    return found && found->look && field != "name" && field != "description";
}

std::string usualReason(Kind kind, const std::string& field)
{
    if (field == "note")
        return "The game's notes stay as they are, because plugins read them.";
    if (field == "events" || kind == Kind::SharedEvent)
        return "Events are not written back. Change them in RPG Maker.";
    if (isLookField(kind, field) || (kind >= Kind::Screen && kind != Kind::Language))
        return "Pictures, sounds and other looks are not written back.";
    return "RPG Maker has no place for this.";
}

} // namespace bw::exchange::writeback
