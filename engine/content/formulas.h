#pragma once

// Formulas read against a project.

#include "engine/content/content.h"
#include "engine/content/vocabulary.h"
#include "engine/formula/compile.h"

namespace bw::content {

// Where a battle keeps what a formula names.
class Binder {
public:
    virtual int indexOf(const RecordId& record) = 0;
    // In a battler's row, for a Stat, Pool, PoolMax or OwnVariable.
    virtual int offsetOf(Word word, int index) = 0;

protected:
    ~Binder() = default;
};

// A record's key, as a formula spells it.
struct Mention {
    RecordId record; // It may not exist.
    std::size_t offset = 0;
    std::size_t length = 0; // 0 where the record is named by its number.
};

struct ReadFormula {
    formula::Compiled compiled;
    std::vector<Mention> mentions; // Those after an unknown name too, so that a draft survives a rename.
    std::optional<schema::Problem> problem; // The first mistake, with its column and no path.
};

// Without a binder the program is good only for curves, which read nothing but the level.
ReadFormula readFormula(const Content& content, std::string_view text, unsigned scope, Binder* binder = nullptr);

struct ReadTemplate {
    std::vector<std::string> text; // One more than `values`.
    std::vector<formula::Compiled> values;
    std::vector<std::string> sources; // Of each value.
    std::vector<Mention> mentions;
    std::optional<schema::Problem> problem;
};

// "{b} has {b.hp} left". Two opening or closing braces stand for one.
ReadTemplate readTemplate(const Content& content, std::string_view text, unsigned scope, Binder* binder = nullptr);

} // namespace bw::content
