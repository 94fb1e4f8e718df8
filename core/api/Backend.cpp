#include "api/Backend.h"

#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "profile/UrlList.h"

#include <future>

namespace cw {

namespace {

QStringList describeReach(const Profile &profile)
{
    // Before anything reads it.
    if (!profile.listFile.empty())
        return {Tr::tr("It reads the file %1 on the server. Upload the list as crawlingFile$file.")
                    .arg(toQString(profile.listFile))};
    std::vector<Url> starts = startUrlsOf(profile);
    if (const Result<Url> sitemap = sitemapUrlOf(profile))
        starts.push_back(*sitemap);
    if (const Result<UrlList> list = loadUrlList(profile))
        starts.append_range(list->urls);
    if (const auto file = std::ranges::find(starts, std::string_view("file"), &Url::scheme); file != starts.end())
        return {Tr::tr("It reads local files: %1").arg(toQString(file->href()))};
    return describeSecretsSent(profile);
}

} // namespace

Reply Backend::call(Request request)
{
    constexpr Milliseconds stopPoll(50);
    const auto promise = std::make_shared<std::promise<Reply>>();
    std::future<Reply> reply = promise->get_future();
    QMetaObject::invokeMethod(&m_context, [this, promise, request = std::move(request)] {
        m_controller.submit(request, &m_context, [promise](Reply answer) { promise->set_value(std::move(answer)); });
    });
    while (reply.wait_for(stopPoll) != std::future_status::ready) {
        if (m_stopSource.stop_requested())
            return Error{Tr::tr("The server is ending.")};
    }
    return reply.get();
}

std::optional<ApiAnswer> Backend::checkReach(const Profile &profile) const
{
    const QStringList reach = m_readsFiles ? QStringList() : describeReach(profile);
    if (reach.isEmpty())
        return std::nullopt;
    return ApiAnswer::refusal(
        403,
        Tr::tr(
            "A crawl from the API may not use this machine's files or variables, unless the setting apiFiles is on. %1")
            .arg(reach.join(' ')));
}

} // namespace cw
