#pragma once

#include "engine/schema/problem.h"

namespace bw::pack {

enum class Flaw { Unreadable, Damaged, TooNew, TooLarge };

// Why a file is refused. The message is the rest of a sentence that names the file.
struct Rejection {
    Flaw flaw = Flaw::Damaged;
    std::string message;
};

template <class T>
using Checked = tl::expected<T, Rejection>;

inline tl::unexpected<Rejection> rejected(Flaw flaw, std::string message)
{
    return tl::unexpected(Rejection{flaw, std::move(message)});
}

} // namespace bw::pack
