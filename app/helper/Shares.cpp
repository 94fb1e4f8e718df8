#include "base/Handle.h"
#include "fetch/FileSystem.h"
#include "fetch/ShareRequest.h"
#include "helper/Services.h"
#include "url/Percent.h"
#include "url/Url.h"

#include <cstdio>
#include <fcntl.h>
#include <libsmbclient.h>

namespace cw::helper {

namespace {

void freeContext(SMBCCTX *context)
{
    smbc_free_context(context, 1);
}

/// By its address, so that the one that was checked is the one that is used.
std::string serverOf(const LoadJob &job)
{
    const Url url = Url::parse(job.url).value_or(Url());
    return "smb://" + job.address.value_or(IpAddress()).toHost() +
           std::string(url.hostAndPort().substr(url.host().size()));
}

/// One server's shares, as one user sees them.
class Shares final : public FileSystem
{
public:
    explicit Shares(ShareRequest request) : m_request(std::move(request)), m_server(serverOf(m_request.job))
    {
        smbc_setOptionUserData(context(), this);
        smbc_setFunctionAuthDataWithContext(context(), giveLogin);
        // With a wrong password, a guest's view must not pass for the user's.
        smbc_setOptionNoAutoAnonymousLogin(context(), !m_request.user.empty());
        smbc_setOptionUseCCache(context(), false);
        smbc_setTimeout(context(), int(Milliseconds(m_request.job.timeout).count()));
        smbc_init_context(context());
    }

    bool serves(const ShareRequest &request) const
    {
        return serverOf(request.job) == m_server && request.user == m_request.user &&
               request.password == m_request.password && request.job.timeout == m_request.job.timeout;
    }

    int describe(const std::string &path, Facts &facts) override
    {
        facts = {.isFolder = true, .realPath = path.ends_with('/') ? path.substr(0, path.size() - 1) : path};
        if (facts.realPath.empty())
            return 0;
        struct stat status{};
        if (const int code = statusOf(facts.realPath, status))
            return withLoginChecked(code);
        facts = {S_ISDIR(status.st_mode), status.st_size,
                 WallTime(Seconds(status.st_mtim.tv_sec) + Milliseconds(status.st_mtim.tv_nsec / 1'000'000)),
                 facts.realPath};
        // The server follows links unseen. One that leads back up shows only by the folder's number.
        for (size_t end = path.find('/', 1); facts.isFolder && status.st_ino != 0 && end < facts.realPath.size();
             end = path.find('/', end + 1)) {
            struct stat above{};
            if (statusOf(path.substr(0, end), above) == 0 && above.st_ino == status.st_ino)
                facts.realPath.resize(end);
        }
        return 0;
    }

    int list(const std::string &path, std::vector<FolderEntry> &entries) override
    {
        SMBCFILE *const folder = smbc_getFunctionOpendir(context())(context(), urlOf(path).c_str());
        if (!folder)
            return withLoginChecked(errno);
        while (const smbc_dirent *entry = smbc_getFunctionReaddir(context())(context(), folder)) {
            const std::string name = entry->name;
            if (entry->smbc_type == SMBC_FILE || entry->smbc_type == SMBC_DIR ||
                (entry->smbc_type == SMBC_FILE_SHARE && !name.ends_with('$')))
                entries.push_back({name, entry->smbc_type != SMBC_FILE});
        }
        smbc_getFunctionClosedir(context())(context(), folder);
        return 0;
    }

    int read(const std::string &path, size_t most, std::string &bytes) override
    {
        SMBCFILE *const file = smbc_getFunctionOpen(context())(context(), urlOf(path).c_str(), O_RDONLY, 0);
        if (!file)
            return errno;
        const int code = readUpTo(most, bytes, [&](char *data, size_t size) {
            return smbc_getFunctionRead(context())(context(), file, data, size);
        });
        smbc_getFunctionClose(context())(context(), file);
        return code;
    }

private:
    /// The user may be DOMAIN\name.
    static void giveLogin(SMBCCTX *context, const char * /*server*/, const char * /*share*/, char *domain,
                          int domainSize, char *user, int userSize, char *password, int passwordSize)
    {
        const ShareRequest &request = static_cast<const Shares *>(smbc_getOptionUserData(context))->m_request;
        const size_t separator = request.user.find('\\');
        if (separator != std::string::npos)
            std::snprintf(domain, size_t(domainSize), "%s", request.user.substr(0, separator).c_str());
        std::snprintf(user, size_t(userSize), "%s",
                      request.user.empty() ? "guest" : request.user.c_str() + (separator + 1));
        std::snprintf(password, size_t(passwordSize), "%s", request.password.c_str());
    }

    SMBCCTX *context() const { return m_context.get(); }

    std::string urlOf(const std::string &path) const
    {
        std::string url = m_server;
        percent::appendEncoded(url, path, percent::pathSet.with("%@;"));
        return url;
    }

    int statusOf(const std::string &path, struct stat &status) const
    {
        return smbc_getFunctionStat(context())(context(), urlOf(path).c_str(), &status) == 0 ? 0 : errno;
    }

    /// A wrong password and a forbidden file give the same error. Only the first also closes the share IPC$.
    int withLoginChecked(int code) const
    {
        if (code != EACCES)
            return code;
        struct stat status{};
        return statusOf("/IPC$", status) == EACCES ? EPERM : code;
    }

    const ShareRequest m_request;
    const std::string m_server;
    Handle<SMBCCTX, freeContext> m_context{smbc_new_context()};
};

} // namespace

Message serveShare(Message request)
{
    // It keeps its connections open between requests.
    static std::unique_ptr<Shares> shares;
    const ShareRequest asked = ShareRequest::from(std::move(request));
    if (!shares || !shares->serves(asked))
        shares = std::make_unique<Shares>(asked);
    return ShareRequest::answerWith(shares->load(asked.job));
}

} // namespace cw::helper
