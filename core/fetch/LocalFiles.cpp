#include "fetch/LocalFiles.h"

#include "fetch/FileSystem.h"

#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <unistd.h>

namespace cw {

namespace {

class LocalFiles final : public FileSystem
{
public:
    int describe(const std::string &path, Facts &facts) override
    {
        std::error_code error;
        facts.realPath = std::filesystem::canonical(path, error);
        struct stat status{};
        if (error || stat(facts.realPath.c_str(), &status) != 0)
            return error ? error.value() : errno;
        if (facts.realPath == "/")
            facts.realPath.clear();
        facts.isFolder = S_ISDIR(status.st_mode);
        facts.size = status.st_size;
        facts.changeTime = status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec;
        facts.modified = WallTime(Seconds(status.st_mtim.tv_sec) + Milliseconds(status.st_mtim.tv_nsec / 1'000'000));
        // Reading a pipe or a device may never end.
        return facts.isFolder || S_ISREG(status.st_mode) ? 0 : EACCES;
    }

    int list(const std::string &path, std::vector<FolderEntry> &entries) override
    {
        std::error_code error;
        for (std::filesystem::directory_iterator entry(path, error), end; !error && entry != end;
             entry.increment(error)) {
            if (std::error_code broken; !entry->is_other(broken))
                entries.push_back({entry->path().filename(), entry->is_directory(broken)});
        }
        return error.value();
    }

    int read(const std::string &path, size_t most, std::string &bytes) override
    {
        const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
        if (file < 0)
            return errno;
        const int code = readUpTo(most, bytes, [file](char *data, size_t size) { return ::read(file, data, size); });
        close(file);
        return code;
    }
};

} // namespace

LoadResult loadLocalFile(const LoadJob &job)
{
    return LocalFiles().load(job);
}

} // namespace cw
