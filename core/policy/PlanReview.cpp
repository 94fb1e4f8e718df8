#include "policy/PlanReview.h"

#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "profile/OptionTable.h"
#include "profile/PatternSet.h"
#include "profile/Validation.h"

namespace cw {

namespace {

constexpr size_t mostReviewedLines = 200;

void reviewPatterns(const Option &option, const Lines &lines, const Profile &profile, std::vector<Warning> &warnings)
{
    const Lines startSamples = samplesFor(option, profile);
    const bool isTypeOrAddress = option.group == OptionGroup::Hosts || QString(option.name).contains("MediaType");
    for (size_t i = 0; i < std::min(lines.size(), mostReviewedLines); ++i) {
        if (lines[i].empty())
            continue;
        // A bare word can never be a whole URL or a whole text, whatever the site holds.
        Lines samples = startSamples;
        if (!isTypeOrAddress && !lines[i].starts_with("http"))
            samples.push_back("https://example.org/" + lines[i]);
        auto correction = suggestCorrection(lines[i], samples);
        const bool mustMatch = isMustMatch(option.name);
        if (correction && (correction->opposite.empty() || mustMatch))
            warnings.push_back({{&option, int(i + 1), correction->describe()}, std::move(correction)});
    }
}

void reviewLoadFilter(const Profile &profile, std::vector<Warning> &warnings)
{
    const Option *option = *findOption("mustmatch");
    const auto isValid = [](const std::string &line) { return bool(checkPattern(line)); };
    if (profile.mode != StartMode::Urls || profile.mustMatch.empty() ||
        !std::ranges::all_of(profile.mustMatch, isValid))
        return;
    const PatternSet mustMatch(profile.mustMatch);
    for (const std::string &start : samplesFor(*option, profile)) {
        if (mustMatch.accepts(start))
            continue;
        warnings.push_back(
            {{option, 0,
              Tr::tr("The start point %1 does not match. It is loaded all the same, but other pages that do not "
                     "match are not, and give no links. To crawl through them, use indexmustmatch instead.")
                  .arg(toQString(start))}});
        return;
    }
}

} // namespace

Lines samplesFor(const Option &option, const Profile &profile)
{
    if (QString(option.name).contains("content") || option.group == OptionGroup::Hosts)
        return {};
    if (QString(option.name).contains("MediaType"))
        return {"text/html", "text/plain", "application/pdf"};
    return sampleStartUrls(profile);
}

std::vector<Warning> findWarnings(const Profile &profile)
{
    std::vector<Warning> warnings;
    for (const Option &option : allOptions()) {
        const auto *list = std::get_if<LinesField>(&option.field);
        if (list && list->kind == LinesField::Kind::Patterns)
            reviewPatterns(option, profile.*list->member, profile, warnings);
        const bool isIdleStartPoint =
            option.group == OptionGroup::Start && !std::holds_alternative<IntegerField>(option.field);
        if (!option.appliesTo(profile) && !option.isDefault(profile) &&
            (isIdleStartPoint || option.applies == deletionApplies))
            warnings.push_back(
                {{&option, 0, Tr::tr("This has no effect with the present start mode, range and depth.")}});
    }
    reviewLoadFilter(profile, warnings);
    for (const auto &[host, rules] : profile.hosts) {
        for (const std::string_view pattern : entriesOf(rules.loggedOutPattern)) {
            if (!pattern.contains(".*") && !pattern.starts_with("http"))
                warnings.push_back(
                    {{*findOption("hosts"), 0,
                      Tr::tr("%1: loggedOutPattern must match a whole page or address. Did you mean .*%2.*?")
                          .arg(toQString(host), toQString(pattern))}});
        }
    }
    if (profile.range == Range::Wide && profile.maxPages == 0 && profile.maxDepth >= Profile().maxDepth &&
        profile.mode != StartMode::Sitemap && entriesOf(profile.mustMatch).empty())
        warnings.push_back({{*findOption("maxPages"), 0,
                             Tr::tr("A crawl that may go anywhere never ends without a page limit, a lower depth or a "
                                    "pattern for URLs to load.")}});
    return warnings;
}

void applyCorrection(Profile &profile, const Option &option, int line, const Correction &correction)
{
    Lines &lines = profile.*std::get<LinesField>(option.field).member;
    if (line < 1 || size_t(line) > lines.size())
        return;
    if (correction.pattern.empty())
        lines.erase(lines.begin() + line - 1);
    else
        lines[size_t(line) - 1] = correction.pattern;
    if (const Option *opposite = oppositeOf(option)) {
        Lines &others = profile.*std::get<LinesField>(opposite->field).member;
        others.append_range(correction.opposite);
    }
}

} // namespace cw
