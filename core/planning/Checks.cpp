#include "planning/Checks.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/Validation.h"

namespace cw {

namespace {

using Step = Explanation::Step;

enum class Stage { Link, Load, Index };

struct Check {
    Stage stage;
    Reason reason;
    /// Otherwise only if its option is changed, or if it decides.
    bool isAlwaysListed;
    /// Null for the label of the reason's option.
    const char *label = nullptr;
    std::optional<Reason> otherReason;
};

constexpr Check checks[] = {
    {Stage::Link, Reason::UnsupportedScheme, true, QT_TRANSLATE_NOOP("Crawlwright", "Address"), Reason::UrlTooLong},
    {Stage::Link, Reason::WorkspaceExcluded, false, QT_TRANSLATE_NOOP("Crawlwright", "Workspace exclusions")},
    {Stage::Link, Reason::OutOfRange, true},
    {Stage::Link, Reason::NotIncluded, false},
    {Stage::Link, Reason::Excluded, false},
    {Stage::Link, Reason::HostExcluded, false},
    {Stage::Link, Reason::HasQuery, false},
    {Stage::Link, Reason::TooManyParameters, false},
    {Stage::Link, Reason::Extension, true, QT_TRANSLATE_NOOP("Crawlwright", "Kind of file"), Reason::Embedded},
    {Stage::Link, Reason::DocumentsOff, false},
    {Stage::Link, Reason::FramesOff, false},
    {Stage::Link, Reason::Nofollow, true},
    {Stage::Link, Reason::IgnoredPart, false},
    {Stage::Link, Reason::OriginNotIncluded, false},
    {Stage::Link, Reason::OriginExcluded, false},
    {Stage::Link, Reason::TooDeep, true},
    {Stage::Link, Reason::NewHost, false},
    {Stage::Link, Reason::HostCap, false},
    {Stage::Link, Reason::HostDropped, false, QT_TRANSLATE_NOOP("Crawlwright", "Dropped hosts")},
    {Stage::Link, Reason::Trap, false},
    {Stage::Link, Reason::AddressNotIncluded, false},
    {Stage::Link, Reason::AddressExcluded, false},
    {Stage::Link, Reason::Country, false},
    {Stage::Load, Reason::Robots, true, QT_TRANSLATE_NOOP("Crawlwright", "robots.txt")},
    {Stage::Load, Reason::Action, false},
    {Stage::Load, Reason::HttpStatus, true, QT_TRANSLATE_NOOP("Crawlwright", "The server's answer")},
    {Stage::Index, Reason::IndexingOff, false},
    {Stage::Index, Reason::IndexNotIncluded, false},
    {Stage::Index, Reason::IndexExcluded, false},
    {Stage::Index, Reason::HostNoindex, false},
    {Stage::Index, Reason::CanonicalDiffers, false},
    {Stage::Index, Reason::Noindex, true},
    {Stage::Index, Reason::HtmlOnly, false},
    {Stage::Index, Reason::ContentNotIncluded, false},
    {Stage::Index, Reason::ContentExcluded, false},
    {Stage::Index, Reason::TypeNotIncluded, false},
    {Stage::Index, Reason::TypeExcluded, false},
    {Stage::Index, Reason::QueryNotIncluded, false},
    {Stage::Index, Reason::QueryExcluded, false},
};

int lineOf(const Option *option, const Profile &profile, std::string_view pattern)
{
    const auto *list = option ? std::get_if<LinesField>(&option->field) : nullptr;
    if (!list || pattern.empty())
        return 0;
    const Lines &lines = profile.*list->member;
    const auto line = std::ranges::find(lines, pattern, [](const std::string &typed) { return ascii::trimmed(typed); });
    return line == lines.end() ? 0 : int(line - lines.begin()) + 1;
}

void describePass(Step &step, const Check &check, const Option *option, const Url &url, const Arrival &arrival,
                  int status, const Profile &profile, const RobotsRules *robots)
{
    if (check.reason == Reason::NotIncluded || check.reason == Reason::IndexNotIncluded) {
        const PatternSet patterns(check.reason == Reason::NotIncluded ? profile.mustMatch : profile.indexMustMatch);
        if (const auto pattern = patterns.firstMatch(url.href())) {
            step.line = lineOf(option, profile, *pattern);
            step.message = Tr::tr("Matches %1").arg(toQString(*pattern));
        }
    } else if (check.reason == Reason::TooDeep) {
        step.message = Tr::tr("Its depth is %1.").arg(arrival.depth);
    } else if (check.reason == Reason::HttpStatus && status != 0) {
        step.message = Tr::tr("Status %1").arg(status);
    } else if (check.reason == Reason::Robots && !robots) {
        step.state = Step::State::Unchecked;
        step.message = Tr::tr("No crawl has read it yet.");
    } else if (check.reason == Reason::Robots) {
        const RobotsRules::Rule *rule = robots->decidingRule(url.pathAndQuery());
        step.message = rule && rule->allows ? Tr::tr("Allowed by line %1").arg(toQString(rule->describe()))
                                            : Tr::tr("No rule bars it.");
    }
}

} // namespace

std::vector<Explanation::Step> stepsTo(const Verdict &verdict, bool isPending, const Url &url, const Arrival &arrival,
                                       int status, const Profile &profile, const RobotsRules *robots)
{
    const Check *const answer = std::ranges::find(checks, Reason::HttpStatus, &Check::reason);
    const Check *deciding = std::ranges::find_if(checks, [&verdict](const Check &check) {
        return check.reason == verdict.reason || check.otherReason == verdict.reason;
    });
    if (isPending || (deciding == std::end(checks) && !verdict.isInIndex()))
        deciding = answer;

    std::vector<Step> steps;
    for (const Check &check : checks) {
        Step step{.option = Verdict{check.reason}.option()};
        const Option *option = check.label ? nullptr : *findOption(step.option);
        if (&check != deciding && !check.isAlwaysListed &&
            (!option || option->isDefault(profile) || !option->appliesTo(profile)))
            continue;
        step.check = Tr::tr(option ? option->label : check.label).remove('&');
        if (&check > deciding || (&check == deciding && isPending)) {
            step.state = Step::State::Unchecked;
        } else if (&check == deciding) {
            step.state = Step::State::Decided;
            step.option = verdict.option();
            step.line = lineOf(option, profile, verdict.detail);
            step.message = verdict.message();
        } else if (check.stage == Stage::Link && arrival.role == Role::Start && &check != checks) {
            step.state = Step::State::Exempt;
            step.message = Tr::tr("Typed start points are exempt.");
        } else {
            describePass(step, check, option, url, arrival, status, profile, robots);
        }
        steps.push_back(std::move(step));
    }
    return steps;
}

} // namespace cw
