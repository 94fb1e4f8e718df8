#include "cli/ProgressLine.h"

#include "cli/Console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

namespace cw::cli {

namespace {

constexpr Seconds logInterval(10);

/// A line that wraps could not be written over.
int terminalWidth()
{
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

} // namespace

ProgressLine::ProgressLine()
    : m_isTerminal(isatty(STDERR_FILENO)), m_nextLine(Clock::now() + (m_isTerminal ? Seconds(0) : logInterval))
{
}

void ProgressLine::show(const CrawlStatus &status, bool hasEstimate)
{
    for (const QString &note : status.notes) {
        if (!m_shownNotes.contains(note)) {
            clearLine();
            printNotice(note);
            m_shownNotes << note;
        }
    }
    if (!hasEstimate || status.hasEnded())
        return;
    const QString line = status.state == CrawlState::Running
                             ? QString("%1. %2").arg(describeCounts(status), describeOutlook(status))
                             : QString("%1: %2").arg(labelOf(status.state), describeCounts(status));
    if (m_isTerminal)
        std::fprintf(stderr, "\r%s\x1b[K", qUtf8Printable(withoutControls(line).left(terminalWidth() - 1)));
    else
        printNotice(line);
    m_nextLine = Clock::now() + (m_isTerminal ? status.pollInterval() : logInterval);
}

void ProgressLine::clearLine() const
{
    if (m_isTerminal)
        std::fputs("\r\x1b[K", stderr);
}

} // namespace cw::cli
