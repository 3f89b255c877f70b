#pragma once

// The table's formula columns.

#include "app/exchange/sheet/sheet.h"
#include "engine/formula/program.h"

namespace bw::editor {

// A skill's first hit without luck, between the two battlers that the designer has chosen.
class TrialHits {
public:
    // "hero:ada". Blank, or gone, is the first hero as the user and the first enemy as the target.
    void choose(std::string user, std::string target);
    content::RecordId user(const content::Content& content) const;
    content::RecordId target(const content::Content& content) const;

    // Healing is negative. No number if the skill has errors.
    double valueOf(const content::Content& content, const std::string& skill);
    // Anything but another skill may bear on a hit.
    void forgetAfter(const std::vector<content::RecordId>& changed);

private:
    std::string m_user;
    std::string m_target;
    std::unordered_map<std::string, double> m_values;
};

// A formula over one row, such as `damage / sp`.
class Figure {
public:
    static schema::Result<Figure> compile(std::string_view formula, const std::vector<exchange::Column>& columns,
                                          content::Kind kind);
    // The words that a formula may use.
    static std::vector<std::string> names(const std::vector<exchange::Column>& columns, content::Kind kind);

    // Nothing where a word has no number for this record, or the formula divides by 0.
    std::optional<double> valueFor(const exchange::Sheet& sheet, const content::Record& record, TrialHits& hits) const;
    bool triesHits() const;

    struct Word {
        std::string name;
        std::optional<exchange::Column> column; // Otherwise `damage` or `healing`.
    };

private:
    formula::Program m_program;
    std::vector<Word> m_words;
};

// A cell as a number: a flag is 0 or 1, and a formula counts if it is only a number.
std::optional<double> numberIn(const exchange::Column& column, const schema::Value& value);

} // namespace bw::editor
