#pragma once

#include <QProcess>

#include <chrono>
#include <optional>

namespace bw::testing {

// A run of the real program, which may be killed.
struct KillableRun {
    using Time = std::chrono::microseconds;

    struct Ending {
        bool wasKilled = false;
        int status = -1;
        Time untilWriting{}; // The time from the start to the first change to the watched folder.
        Time writing{}; // The time from then until the program ends.
    };

    struct Kill {
        bool afterWritingStarts = false;
        Time delay{};
    };

    QString folder; // The working directory.
    QStringList arguments;
    QString watched; // A path within `folder`.

    Ending run(std::optional<Kill> kill = std::nullopt) const;
};

} // namespace bw::testing
