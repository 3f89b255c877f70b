#include "app/cli/output/progress_bar.h"

#include "app/platform/process.h"
#include "engine/lab/balance/balance_tables.h"
#include "engine/parallel/on_thread.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace bw::cli {

void withProgressBar(const parallel::Progress& progress, const std::function<void()>& work, std::string_view noun)
{
    if (!platform::isErrorOutputATerminal())
        return work();
    constexpr int width = 15;
    constexpr int longestSubject = 22;
    const QRegularExpression controls(QStringLiteral("\\p{Cc}"));
    std::future<void> working = parallel::onThread(work);
    double share = 0; // The estimated total may grow, but the bar never moves backwards.
    while (working.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        share = std::max(share, progress.share());
        // A line that wraps could not be drawn over, so the subject is cut short.
        const QString subject = QString::fromStdString(progress.subject.get()).remove(controls).left(longestSubject);
        std::fputs(fmt::format("\r[{:<{}}] {} {}{}{}; Ctrl+C cancels\x1b[K",
                               std::string(std::lround(share * width), '#'), width, lab::groupedNumber(progress.done),
                               noun, subject.isEmpty() ? "" : ", ", subject.toStdString())
                       .c_str(),
                   stderr);
    }
    std::fputs("\r\x1b[K", stderr);
    working.get();
}

void withCancellableProgressBar(parallel::Progress& progress, const std::function<void()>& work, std::string_view noun)
{
    platform::cancelOnStopRequest(&progress.cancelled);
    withProgressBar(progress, work, noun);
    platform::cancelOnStopRequest(nullptr);
}

} // namespace bw::cli
