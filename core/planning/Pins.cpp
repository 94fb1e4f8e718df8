#include "planning/Pins.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "planning/Explanation.h"
#include "profile/Validation.h"

namespace cw {

namespace {

enum class Outlook { Indexed, Skipped, Requested, Open };

std::pair<Outlook, QString> outlookFor(const Prediction &prediction, Database *database, const Url &url,
                                       bool isMapComplete)
{
    const Explanation explanation = *explain(prediction, database, toQString(url.href()));
    if (!explanation.isUnknown)
        return {explanation.row.verdict.isInIndex() ? Outlook::Indexed : Outlook::Skipped, explanation.message};
    if (const Verdict byUrl = prediction.run->policy.index().judgeUrl(url); !byUrl.isInIndex())
        return {Outlook::Skipped, byUrl.message()};
    if (!explanation.path.isEmpty())
        return {Outlook::Requested, explanation.message};
    if (prediction.map->urls.find(url.href()) != noNode)
        return {Outlook::Skipped, Tr::tr("It is cut off: no page that is loaded links to it.")};
    return {isMapComplete ? Outlook::Skipped : Outlook::Open, explanation.message};
}

} // namespace

QString Pin::describe() const
{
    const bool mustBeIndexed = option->name == QLatin1StringView("expectIndexed");
    const QString sentence = state == State::Undecided ? Tr::tr("The pin on %1 cannot be checked yet. %2")
                             : state == State::Holds   ? Tr::tr("The pin on %1 holds. %2")
                             : mustBeIndexed           ? Tr::tr("%1 must be indexed, but is not. %2")
                                                       : Tr::tr("%1 must be skipped, but is not. %2");
    return sentence.arg(url, message);
}

std::vector<Pin> checkPins(const Prediction &prediction, Database *database)
{
    const Policy &policy = prediction.run->policy;
    std::vector<Pin> pins;
    std::optional<bool> isComplete;
    for (const bool mustBeIndexed : {true, false}) {
        const Option *option = *findOption(mustBeIndexed ? "expectIndexed" : "expectSkipped");
        for (int line = 0; const std::string &typed :
                           mustBeIndexed ? policy.profile().expectIndexed : policy.profile().expectSkipped) {
            ++line;
            const std::string_view text = ascii::trimmed(typed);
            const Result<Url> url = normalFormOf(toQString(text), policy);
            if (text.empty() || text.starts_with('#') || !url)
                continue;
            if (!isComplete)
                isComplete = std::ranges::none_of(prediction.entries, &Prediction::Entry::isUnknown);
            auto [outlook, message] = outlookFor(prediction, database, *url, *isComplete);
            // A page that nothing keeps out is as good as indexed, for whoever wants it out.
            const Pin::State state = outlook == Outlook::Open || (outlook == Outlook::Requested && mustBeIndexed)
                                         ? Pin::State::Undecided
                                     : (outlook != Outlook::Skipped) == mustBeIndexed ? Pin::State::Holds
                                                                                      : Pin::State::Fails;
            pins.push_back({option, line, toQString(text), state, std::move(message)});
        }
    }
    return pins;
}

void pin(Profile &profile, const QString &url, bool mustBeIndexed)
{
    const std::string text = url.toStdString();
    std::erase(profile.expectIndexed, text);
    std::erase(profile.expectSkipped, text);
    (mustBeIndexed ? profile.expectIndexed : profile.expectSkipped).push_back(text);
}

} // namespace cw
