#pragma once

#include "engine/content/formulas.h"
#include "engine/wording/names.h"

namespace bw::wording {

// Works out formulas that only affect what is shown, such as a description's or a widget's. They are no part of the
// ruleset, and draw none of the battle's luck, so they cannot change a result. A faulty one counts as 0.
class DisplayFormulas : private content::Binder {
public:
    // Both must outlive this.
    DisplayFormulas(const battle::Battle& battle, const Names& names);
    virtual ~DisplayFormulas() = default;

    double number(const content::Formula& formula, const battle::Scope& scope);
    // True for a blank formula.
    bool holds(const content::Formula& formula, const battle::Scope& scope);
    content::RichText text(const content::Template& text, const battle::Scope& scope);
    // The name of what an enemy with a rotation will do next. Empty for anyone else.
    std::string nextMove(int battler) const;
    content::RichText description(const content::Usable& usable, int user);

protected:
    // By default these read the battle as it stands.
    virtual void adjustRow(int /*battler*/, std::vector<double>& /*row*/) const { }
    virtual double variable(int index) const { return m_battle.variable(index); }
    virtual double word(content::Word word, const battle::Scope& scope, double first, double second);

    const battle::Battle& battle() const { return m_battle; }
    // The battler that a formula's number stands for, or none.
    int battlerOf(double number) const;

private:
    class Calls;

    int indexOf(const content::RecordId& record) override;
    int offsetOf(content::Word word, int index) override;
    double run(const formula::Program& program, const battle::Scope& scope);
    std::vector<double> rowOf(int battler) const;

    const battle::Battle& m_battle;
    const Names& m_names;
    std::map<std::string, formula::Program, std::less<>> m_programs;
    std::map<std::string, content::ReadTemplate, std::less<>> m_templates;
    // The starting values of variables that the battle does not have. Their indexes follow those that it has.
    std::vector<double> m_unusedVariables;
};

} // namespace bw::wording
