#pragma once

#include "fetch/Load.h"
#include "parse/Listing.h"

namespace cw {

/// Local or shared files. Each function returns 0 or a value of errno.
class FileSystem
{
public:
    struct Facts {
        bool isFolder = false;
        int64_t size = 0;
        WallTime modified;
        /// Where the path leads, if that is through a link. Without a final slash.
        std::string realPath;
        /// In nanoseconds, if it is known. Unlike `modified`, no copy or restore can preserve it.
        int64_t changeTime = 0;
    };

    virtual int describe(const std::string &path, Facts &facts) = 0;
    virtual int list(const std::string &path, std::vector<FolderEntry> &entries) = 0;
    /// Its beginning, if it is longer than `most`.
    virtual int read(const std::string &path, size_t most, std::string &bytes) = 0;

    /// Blocks. A folder gives a page of links, and a link a redirect to its target, so that a loop of links ends.
    LoadResult load(const LoadJob &job);

protected:
    ~FileSystem() = default;

    /// Calls a function that works as read(2) does, until the file ends or there are `most` bytes.
    static int readUpTo(size_t most, std::string &bytes, const std::function<int64_t(char *, size_t)> &readSome);

private:
    int loadFile(const std::string &path, const Facts &facts, const LoadJob &job, LoadResult &result);
};

/// By the name and, where that does not tell, by the first bytes.
ContentType typeOfFile(std::string_view path, std::string_view beginning);

} // namespace cw
