#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "engine/Prober.h"
#include "profile/Entries.h"
#include "service/Protocol.h"

#include <QJsonArray>

namespace cw::cli {

Exit runInspect(const Invocation &invocation)
{
    const Result<Profile> profile = invocation.plan();
    if (!profile)
        return fail(profile.error());
    const auto probes =
        probe({*profile, startUrlsOf(*profile), false, invocation.workspace().folder()}, invocation.network);
    if (!probes)
        return fail(probes.error());
    for (const Probe &found : *probes) {
        const QString url = toQString(found.url.href());
        if (invocation.wantsJson()) {
            printBytes(
                toLine({{"url", url},
                        {"allowed", found.robots ? QJsonValue(found.verdict.reason != Reason::Robots) : QJsonValue()},
                        {"robots", found.describeRobots()},
                        {"delayMs", qint64(found.delay.count())},
                        {"sitemaps", QJsonArray::fromStringList(found.sitemaps())},
                        {"status", found.status ? found.status : QJsonValue()},
                        {"contentType", toQString(found.mediaType)},
                        {"message", found.describeAnswer()}}));
        } else {
            printLine(Tr::tr("%1\n  robots.txt: %2\n  Wait: %3 ms\n  Sitemaps: %4\n  Answer: %5")
                          .arg(url, found.describeRobots(), QString::number(found.delay.count()),
                               found.sitemaps().join(' '), found.describeAnswer()));
        }
    }
    return Exit::Done;
}

} // namespace cw::cli
