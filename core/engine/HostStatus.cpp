#include "engine/HostStatus.h"

#include "base/Tr.h"

namespace cw {

namespace {

constexpr struct {
    const char *name;
    const char *label;
} waits[] = {
    {"nothing", ""},
    {"response", QT_TRANSLATE_NOOP("Crawlwright", "The server's answer")},
    {"connections", QT_TRANSLATE_NOOP("Crawlwright", "A free connection")},
    {"storage", QT_TRANSLATE_NOOP("Crawlwright", "Loaded pages to be stored")},
    {"browser", QT_TRANSLATE_NOOP("Crawlwright", "The browser to render pages")},
    {"worker", QT_TRANSLATE_NOOP("Crawlwright", "A free worker")},
    {"rate", QT_TRANSLATE_NOOP("Crawlwright", "The limit on pages per minute")},
    {"lookup", QT_TRANSLATE_NOOP("Crawlwright", "The lookup of its name")},
    {"robots", QT_TRANSLATE_NOOP("Crawlwright", "Its robots.txt")},
    {"delay", QT_TRANSLATE_NOOP("Crawlwright", "Our wait between requests")},
    {"crawl-delay", QT_TRANSLATE_NOOP("Crawlwright", "Crawl-delay in robots.txt")},
    {"retry-after", QT_TRANSLATE_NOOP("Crawlwright", "The server's Retry-After")},
    {"back-off", QT_TRANSLATE_NOOP("Crawlwright", "Backing off after a failure")},
    {"lookup-failed", QT_TRANSLATE_NOOP("Crawlwright", "Another try after a failed name lookup")},
    {"network", QT_TRANSLATE_NOOP("Crawlwright", "The network to come back")},
    {"host-limit", QT_TRANSLATE_NOOP("Crawlwright", "A higher limit per host")},
    {"page-limit", QT_TRANSLATE_NOOP("Crawlwright", "A higher page limit")},
    {"paused", QT_TRANSLATE_NOOP("Crawlwright", "The crawl to be resumed")},
    {"host-paused", QT_TRANSLATE_NOOP("Crawlwright", "You to resume this host")},
    {"dropped", QT_TRANSLATE_NOOP("Crawlwright", "Nothing; you dropped this host")},
    {"held", ""},
};

static_assert(std::size(waits) == size_t(Wait::Held) + 1);

} // namespace

const char *nameOf(Wait wait)
{
    return waits[size_t(wait)].name;
}

const char *nameOf(SiteState state)
{
    constexpr const char *names[] = {"active", "paused", "dropped"};
    return names[size_t(state)];
}

QString HostStatus::describeWait() const
{
    if (waitingFor == Wait::Held)
        return fault;
    QString cause = Tr::tr(waits[size_t(waitingFor)].label);
    if (waitLeft >= Milliseconds(500))
        cause = Tr::tr("%1, %2 more").arg(cause, describeDuration(waitLeft));
    return fault.isEmpty() ? cause : cause + ". " + fault;
}

QString describeDuration(Milliseconds duration)
{
    const int64_t seconds = std::chrono::ceil<Seconds>(duration).count();
    const int64_t minutes = seconds / 60;
    const int64_t hours = minutes / 60;
    if (minutes == 0)
        return Tr::tr("%1 s").arg(seconds);
    if (hours == 0)
        return Tr::tr("%1 min %2 s").arg(minutes).arg(seconds % 60);
    return hours < 48 ? Tr::tr("%1 h %2 min").arg(hours).arg(minutes % 60)
                      : Tr::tr("%1 d %2 h").arg(hours / 24).arg(hours % 24);
}

} // namespace cw
