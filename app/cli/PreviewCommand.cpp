#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "cli/UrlJson.h"
#include "planning/Explanation.h"
#include "planning/Previewer.h"
#include "service/StatusJson.h"

namespace cw::cli {

namespace {

void printUrls(const Prediction &prediction, Database *database, bool asJson)
{
    for (Node node = 0; node < prediction.entries.size(); ++node) {
        const Prediction::Entry &entry = prediction.entries[node];
        if (!entry.isReached())
            continue;
        const QString message = describe(prediction, entry);
        if (asJson) {
            QJsonObject object = toJson(rowOf(prediction, node, database), entry.isUnknown, message);
            object.insert("uncertain", entry.isUncertain);
            printBytes(toLine(object));
        } else {
            const QString outcome = entry.isUnknown ? labelOf(Fate::Unknown) : labelOf(outcomeOf(entry.reason));
            printLine(QString("%1  %2  %3")
                          .arg(outcome.toLower().leftJustified(14), toQString(prediction.urlOf(node).href()),
                               fateOf(entry) == Fate::Indexed || entry.isUnknown ? QString() : message)
                          .trimmed());
        }
    }
}

} // namespace

Exit runPreview(const Invocation &invocation)
{
    const Result<Profile> profile = invocation.planOverCrawl();
    if (!profile)
        return fail(profile.error());
    const Result<Preview> preview =
        Previewer(invocation.workspace(), invocation.network, invocation.options.value("crawl")).preview(*profile);
    if (!preview)
        return fail(preview.error());
    if (const Status read =
            readOrEmpty(invocation.workspace(),
                        [&](Database *database) { printUrls(*preview->prediction, database, invocation.wantsJson()); });
        !read)
        return fail(read.error());

    if (preview->prediction->map->pages.empty())
        printNotice(
            Tr::tr("No crawl of this site is stored, so only the rules on URLs can be checked. To map it: probe PLAN"));
    printNotice(preview->summary.describe() + '\n' + preview->summary.describeLimits());
    for (const Problem &warning : preview->warnings)
        printNotice(Tr::tr("Warning: %1").arg(warning.message()));
    for (const Pin &pin : preview->pins) {
        if (pin.state != Pin::State::Holds)
            printNotice(pin.describe());
    }
    return std::ranges::contains(preview->pins, Pin::State::Fails, &Pin::state) ? Exit::CouldNotDo : Exit::Done;
}

} // namespace cw::cli
