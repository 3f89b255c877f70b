#pragma once

// Compiles formulas with a project's own stats, pools and variables as their names.

#include "engine/content/content.h"
#include "engine/content/rich_text.h"
#include "engine/content/vocabulary.h"
#include "engine/formula/compile.h"

namespace bw::content {

// Tells the formula compiler where a battle keeps the things that a formula names.
class Binder {
public:
    virtual int indexOf(const RecordId& record) = 0;
    // The offset in a battler's row of a Stat, Pool, PoolMax or OwnVariable.
    virtual int offsetOf(Word word, int index) = 0;

protected:
    ~Binder() = default;
};

// A place in a formula's text that names a record.
struct Mention {
    RecordId record; // The record may not exist.
    std::size_t offset = 0;
    std::size_t length = 0; // 0 if the record is named by its number.
};

struct ReadFormula {
    formula::Compiled compiled;
    // Includes those after an unknown name, so that renaming a record also updates a formula that has errors.
    std::vector<Mention> mentions;
    std::optional<schema::Problem> problem; // The first error, with its column and no path.
};

// Without a binder the program can be run only for curves, which read nothing but the level.
ReadFormula readFormula(const Content& content, std::string_view text, unsigned scope, Binder* binder = nullptr);

struct ReadTemplate {
    std::vector<RichText> text; // The text around the values. There is one more piece than there are values.
    std::vector<formula::Compiled> values;
    std::vector<std::string> sources; // The source text of each value.
    std::vector<Mention> mentions;
    std::optional<schema::Problem> problem;
};

// "{b} has {b.hp} left". Two opening or closing braces stand for one. Braces with a fault in them stay in the text.
// It reads every form of a plural, so choose among them first if the text is to be shown (braces.h).
ReadTemplate readTemplate(const Content& content, std::string_view text, unsigned scope, Binder* binder = nullptr);

} // namespace bw::content
