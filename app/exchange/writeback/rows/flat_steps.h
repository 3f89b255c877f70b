#pragma once

#include "app/exchange/writeback/rows/list_rewrite.h"

namespace bw::exchange::writeback {

// A skill's steps without the loops that the importer puts around them.
struct FlatSteps {
    std::vector<Item> items;
    Path repeat; // Empty if there is none.
    Value times = "1";

    explicit FlatSteps(const Value& steps) { add(steps, {}); }
    // Without the steps that only show something.
    static FlatSteps ofRules(const Value& steps);

private:
    void add(const Value& steps, const Path& path);
};

} // namespace bw::exchange::writeback
