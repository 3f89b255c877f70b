#pragma once

#include "engine/formula/program.h"

#include <optional>

namespace bw::formula {

struct Watched {
    double value = 0;
    std::vector<std::optional<double>> mentions; // For each of the program's; nothing for a call that was not made.
};

// As `run`, and much slower.
Watched runWatched(const Program& program, Banks& banks, Host& host);

} // namespace bw::formula
