#include "fetch/FileSystem.h"

#include "base/Tr.h"
#include "url/Percent.h"
#include "url/Url.h"

#include <QMimeDatabase>

namespace cw {

namespace {

LoadResult failureOf(int code)
{
    const std::string cause = qt_error_string(code).toStdString();
    switch (code) {
    case ENOENT:
    case ENOTDIR:
    case ENODEV:
    case ELOOP: return {.status = 404};
    case EACCES: return {.status = 403};
    case EPERM: return {.status = 401};
    case ECONNREFUSED:
    case EHOSTUNREACH:
    case ENETUNREACH: return {LoadFailure::Connect, cause};
    default: return {code == ETIMEDOUT ? LoadFailure::Timeout : LoadFailure::Broken, cause};
    }
}

} // namespace

ContentType typeOfFile(std::string_view path, std::string_view beginning)
{
    const QMimeType type = QMimeDatabase().mimeTypeForFileNameAndData(
        toQString(path), QByteArray(beginning.data(), qsizetype(beginning.size())));
    const ContentType named{type.name().toStdString()};
    // README files, logs and source code have names of their own in the database.
    return named.format() == Format::Unsupported && named.mediaType.starts_with("text/") ? ContentType{"text/plain"}
                                                                                         : named;
}

LoadResult FileSystem::load(const LoadJob &job)
{
    const std::string path = percent::decoded(Url::parse(job.url).value_or(Url()).path());
    Facts facts;
    if (const int code = describe(path, facts))
        return failureOf(code);
    if (const std::string proper = facts.realPath + (facts.isFolder ? "/" : ""); proper != path)
        return {.status = 301, .location = urlPathOf(proper)};

    LoadResult result{.status = 200, .type = {"text/html"}};
    std::vector<FolderEntry> entries;
    if (const int code = facts.isFolder ? list(path, entries) : loadFile(path, facts, job, result))
        return failureOf(code);
    if (facts.isFolder)
        result.body = listingPage(path, std::move(entries));
    return result;
}

int FileSystem::readUpTo(size_t most, std::string &bytes, const std::function<int64_t(char *, size_t)> &readSome)
{
    bytes.resize(most);
    size_t size = 0;
    for (int64_t count = 1; size < most && count > 0; size += size_t(count)) {
        count = readSome(bytes.data() + size, most - size);
        if (count < 0)
            return errno;
    }
    bytes.resize(size);
    return 0;
}

int FileSystem::loadFile(const std::string &path, const Facts &facts, const LoadJob &job, LoadResult &result)
{
    constexpr size_t tellingBytes = 4096;
    result.validators = {std::to_string(facts.size) + '-' + std::to_string(facts.modified.time_since_epoch().count()) +
                             '-' + std::to_string(facts.changeTime),
                         toHttpDate(facts.modified)};
    if (result.validators.etag == job.validators.etag) {
        result.status = 304;
        return 0;
    }
    std::string beginning;
    if (const int code = read(path, tellingBytes, beginning))
        return code;
    result.type = typeOfFile(path, beginning);
    if (!LoadJob::wants(job.body, result.type, beginning))
        result.unreadSize = facts.size;
    else if (size_t(facts.size) > job.maxBodyBytes)
        result.failure = LoadFailure::TooLarge;
    else if (size_t(facts.size) > beginning.size())
        return read(path, size_t(facts.size), result.body);
    else
        result.body = std::move(beginning);
    return 0;
}

} // namespace cw
