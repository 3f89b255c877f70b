#pragma once

#include "app/exchange/writeback/core/terms.h"

namespace bw::exchange::writeback {

struct Likeness {
    enum class Degree { Different, Near, Same };

    Degree degree = Degree::Different;
    std::string allowance; // If they are near, what RPG Maker does otherwise.

    explicit operator bool() const { return degree != Degree::Different; }
    bool isSame() const { return degree == Degree::Same; }
};

// Tells whether two parts of records mean the same, however they are spelt. Both use the importer's keys.
class Judge {
public:
    Judge(const content::Content& names, std::string attackSkill);

    Likeness compare(const schema::Type& type, const Value& one, const Value& other);

private:
    using Allowances = std::vector<std::string>;

    // With `allowances`, it also leaves out what RPG Maker always adds or cannot hold, and notes that there.
    Value meaningOf(const schema::Type& type, Value value, Allowances* allowances);
    std::string meaningOfFormula(const std::string& text, Allowances* allowances);

    const content::Content& m_names;
    std::string m_attackSkill;
    std::map<RecordId, int> m_indexes;
};

// The value of a formula that is made of numbers alone.
std::optional<double> constantOf(const Value& formula);
// The numbers that are written in a formula, without their signs.
std::vector<double> numbersIn(const std::string& formula);
// A percentage as a fraction, without the stray digits of dividing it.
double fractionOf(double percent);

// A clause on a share of the user's own HP or MP, as the importer writes one. Any other clause stays as it is.
Value asImportedClause(const Value& clause);

} // namespace bw::exchange::writeback
