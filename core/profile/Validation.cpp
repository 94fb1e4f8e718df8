#include "profile/Validation.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/HostRulesJson.h"
#include "profile/OptionTable.h"
#include "profile/PatternSet.h"

#include <QStringList>

namespace cw {

namespace {

void addMissing(const Profile &profile, std::vector<Problem> &problems)
{
    const auto ask = [&problems](const char *name, const QString &request) {
        problems.push_back({*findOption(name), 0, request, true});
    };
    const bool hasStartUrl = std::ranges::any_of(
        profile.startUrls, [](const std::string &line) { return !line.empty() && line.front() != '#'; });
    if (profile.mode == StartMode::File) {
        if (profile.listFile.empty() && profile.listLines.empty())
            ask("crawlingFile", Tr::tr("Choose a file of URLs, or paste a list."));
    } else if (hasTypedSitemap(profile)) {
        if (const Result<Url> url = sitemapUrlOf(profile); !url)
            problems.push_back({*findOption("sitemapURL"), 0, url.error().message});
    } else if (!hasStartUrl) {
        ask("crawlingURL", Tr::tr("Give at least one URL to start from."));
    }
    if (profile.agent == Agent::Custom && profile.userAgent.empty())
        ask("userAgent", Tr::tr("Give the User-Agent header of your own agent."));
}

} // namespace

Result<const Option *> findOption(const QString &name)
{
    QStringList similar;
    for (const Option &option : allOptions()) {
        const QString candidate = option.name;
        if (candidate.compare(name, Qt::CaseInsensitive) == 0 || option.familyMember(name))
            return &option;
        if (name.size() >= 3 &&
            (candidate.contains(name, Qt::CaseInsensitive) || candidate.startsWith(name.left(5), Qt::CaseInsensitive)))
            similar << candidate;
    }
    if (similar.isEmpty())
        return Error::badInput(Tr::tr("There is no option \"%1\".").arg(name));
    return Error::badInput(Tr::tr("There is no option \"%1\". Similar names: %2.").arg(name, similar.join(", ")));
}

std::vector<Problem> findProblems(const Profile &profile)
{
    std::vector<Problem> problems;
    for (const Option &option : allOptions()) {
        const auto check = [&](const Status &status, size_t line = 0) {
            if (!status)
                problems.push_back({&option, int(line), status.error().message});
        };
        // Start points of another mode are out of sight, so they must not stand in the way.
        if (option.group == OptionGroup::Start && !option.appliesTo(profile))
            continue;
        if (const auto *list = std::get_if<LinesField>(&option.field)) {
            const Lines &lines = profile.*list->member;
            if (const Status few = checkPatternCount(lines); !few && list->kind == LinesField::Kind::Patterns) {
                check(few);
                continue;
            }
            for (size_t i = 0; i < lines.size(); ++i) {
                if (const std::string_view entry = ascii::trimmed(lines[i]); !entry.empty())
                    check(list->check(entry), list->kind == LinesField::Kind::Names ? 0 : i + 1);
            }
        } else if (const auto *text = std::get_if<TextField>(&option.field); text && !(profile.*text->member).empty()) {
            check(text->check(profile.*text->member));
        } else if (std::holds_alternative<HostsField>(option.field)) {
            check(checkHostRules(profile.hosts));
        }
    }
    addMissing(profile, problems);
    return problems;
}

Status validate(const Profile &profile)
{
    constexpr size_t mostListed = 20;
    const std::vector<Problem> problems = findProblems(profile);
    if (problems.empty())
        return {};
    QStringList messages;
    for (const Problem &problem : std::span(problems).first(std::min(problems.size(), mostListed)))
        messages << problem.message();
    if (problems.size() > mostListed)
        messages << Tr::tr("Further problems: %1.").arg(problems.size() - mostListed);
    return Error::badInput(messages.join('\n'));
}

} // namespace cw
