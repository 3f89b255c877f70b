#pragma once

#include <QProcess>

#include <chrono>
#include <optional>

namespace bw::testing {

// A run of the real program, which may be killed.
struct Victim {
    using Time = std::chrono::microseconds;

    struct Ending {
        bool wasKilled = false;
        int status = -1;
        Time untilWriting{}; // From its start to the first new entry in the watched folder.
        Time writing{}; // From there to its end.
    };

    struct Kill {
        bool afterWritingStarts = false;
        Time delay{};
    };

    QString folder; // Where it runs.
    QStringList arguments;
    QString watched; // Within `folder`.

    Ending run(std::optional<Kill> kill = std::nullopt) const;
};

} // namespace bw::testing
