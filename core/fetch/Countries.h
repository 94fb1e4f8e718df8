#pragma once

#include "base/Result.h"
#include "url/IpAddress.h"

#include <QDate>

#include <memory>

struct loc_database;

namespace cw {

/// The country of an address, from a libloc database.
class Countries
{
public:
    /// With an empty path, the system's database.
    static Result<Countries> open(const QString &path);

    /// Two capital letters, or empty if unknown.
    std::string codeOf(const IpAddress &address) const;
    QDate created() const;

private:
    std::shared_ptr<loc_database> m_database;
};

} // namespace cw
