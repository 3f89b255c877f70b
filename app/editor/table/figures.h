#pragma once

// The table's formula columns.

#include "app/editor/table/trial_hits.h"
#include "app/exchange/sheet/sheet.h"
#include "engine/formula/program.h"

namespace bw::editor {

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
