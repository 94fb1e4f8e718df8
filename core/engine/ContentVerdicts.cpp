#include "engine/ContentVerdicts.h"

#include "policy/Extensions.h"
#include "text/TextBuilder.h"
#include "url/Percent.h"

namespace cw {

Page pageFromUrl(const Url &url)
{
    std::string storage;
    const std::string name = percent::decoded(url.path().substr(url.path().rfind('/') + 1));
    return {.title = TextBuilder::oneLine(Charset().decode(name, storage)), .text = wordsOf(url)};
}

Verdict judgeContent(const Policy &policy, const Url &url, Purpose purpose, const Arrival &arrival,
                     const Content &content, WallTime loaded)
{
    const std::string &links = content.page.links;
    if (isRedirect(content.status)) {
        const auto target = LinkListReader(links).next();
        return target ? Verdict{Reason::Redirected, std::string(target->url)} : Verdict{Reason::BadRedirect};
    }
    if (purpose == Purpose::Check)
        return {Reason::Checked};
    if (purpose == Purpose::Sitemap)
        return {Reason::Sitemap, std::to_string(std::ranges::count(links, '\n'))};
    if (arrival.role == Role::Start && policy.profile().mode == StartMode::LinkList)
        return {Reason::LinkList};
    if (!content.isParsed && !policy.profile().indexUnparsableByUrl &&
        !(policy.profile().indexMedia && isMedia(content.mediaType))) {
        if (auto verdict = Policy::judgeResponse(content.status, {content.mediaType}, Format::Unsupported))
            return std::move(*verdict);
    }
    Verdict verdict = policy.index().judgeDocument({url, content.page, content.mediaType, content.status, content.size,
                                                    arrival.depth, content.lastModified, loaded});
    if (verdict.reason == Reason::Indexed && content.needsScripts)
        verdict.reason = Reason::IndexedEmpty;
    return verdict;
}

Verdict judgeByUrl(const Policy &policy, const Url &url, const Arrival &arrival)
{
    Verdict verdict = judgeContent(policy, url, Purpose::UrlOnly, arrival, {.page = pageFromUrl(url)}, wallNow());
    if (verdict.reason != Reason::Indexed)
        return {Reason::Extension, ascii::lowered(extensionOf(url.path()))};
    return {Reason::IndexedByUrl, std::move(verdict.detail)};
}

std::vector<std::string> sitemapsNamedIn(const RobotsRules &robots, const Profile &profile)
{
    return robots.sitemaps().empty() && profile.mode == StartMode::Sitemap ? Lines{"/sitemap.xml"} : robots.sitemaps();
}

} // namespace cw
