#pragma once

#include "app/exchange/writeback/core/plan.h"
#include "app/exchange/writeback/rows/forward.h"

namespace bw::exchange::writeback {

// What RPG Maker's own editor lets a number be.
struct Limit {
    double least = 0;
    double most = 0;
    bool isWhole = true;

    // Blank if the number is allowed.
    std::string fault(double number) const;
};

// One row, while the edits to its record are put into it. Records' fields use the importer's keys.
class RowDraft {
public:
    Forward& forward;
    const Kind kind;
    const RowId id;
    const Value original; // The row before the edits.
    const Value then; // The record before the edits.
    const Value now;
    Value row;
    Value carried; // `then`, with the edits that the row has taken so far.
    std::vector<Note> left; // These two lack their record and title.
    std::vector<Note> remarks;

    RowDraft(Forward& importer, Kind recordKind, RowId rowId, const Value& rowThen, const Value& recordThen,
             Value recordNow);

    const schema::Type& typeAt(const Path& path) const;
    // "Steps › 2"
    std::string labelOf(const Path& path) const;
    bool isEdited(const Path& path) const { return valueIn(now, path) != valueIn(then, path); }
    Value converted(Value candidate) const { return forward.converted(kind, id, std::move(candidate)); }

    // Sets a place in the row, unless it is missing there and the value is what that stands for.
    void put(const Path& place, Value value);
    void carry(const Path& path);
    // Why the edits at and below this path are not written, if they are not.
    void refuse(const Path& path, std::string reason);
    void remark(const Path& path, std::string text);
    // Lists a part of a field as not written. Nothing else in that field is then listed.
    void leave(const Path& path, const std::string& label, std::string reason);

    // These do nothing unless the record's value is edited.
    void writeNumber(const Path& path, const Path& place, Limit limit);
    // Writes the first set of members, each by its dotted place in the row, that gives all of these fields.
    void writeFirstOf(const std::vector<std::string>& fields, const std::vector<Object>& candidates,
                      const std::string& reason);

    // Lists every other edit.
    void finish();

private:
    std::map<Path, std::string> m_reasons;
    std::set<std::string> m_listedFields;
};

// Several differences within one field become one for the whole of it, except in a map.
std::vector<Difference> oneForEachField(Kind kind, const std::vector<Difference>& found);
// Why an edit to this field is not written, if there is no more to say.
std::string usualReason(Kind kind, const std::string& field);
bool isLookField(Kind kind, const std::string& field);

} // namespace bw::exchange::writeback
