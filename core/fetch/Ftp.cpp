#include "fetch/Ftp.h"

#include "parse/Listing.h"
#include "url/Percent.h"
#include "url/Url.h"

namespace cw {

void startFtp(HttpClient &client, HttpSession &session, const LoadJob &job, LoadCompletion done)
{
    LoadJob asFolder = job;
    asFolder.url += '/';
    asFolder.body = LoadJob::Body::NotAsked;
    if (const HttpSession::LoginState *state = session.stateFor(job))
        asFolder.login = &state->login;
    client.start(
        session, job, [&client, &session, url = job.url, asFolder, done = std::move(done)](LoadResult &&result) {
            if (url.ends_with('/') && result.status == 200) {
                result.type = {"text/html"};
                result.body =
                    listingPage(percent::decoded(Url::parse(url).value_or(Url()).path()), parseFtpListing(result.body));
            }
            if (url.ends_with('/') || (result.status != 403 && result.status != 404)) {
                done(std::move(result));
                return;
            }
            // A server refuses to send a folder in the same words as a missing file.
            client.start(
                session, asFolder,
                [done, asFile = std::move(result), location = asFolder.url](LoadResult &&entered) mutable {
                    if (entered.status == 200) {
                        entered.status = 301;
                        entered.type = {};
                        entered.location = location;
                    }
                    done(std::move(entered.status == 301 || entered.failure != LoadFailure::None ? entered : asFile));
                });
        });
}

} // namespace cw
