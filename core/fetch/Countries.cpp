#include "fetch/Countries.h"

#include "base/Handle.h"
#include "base/Tr.h"

#include <QFile>

#include <libloc/libloc.h>

extern "C" {
#include <libloc/database.h>
}

namespace cw {

Result<Countries> Countries::open(const QString &path)
{
    // The location tool keeps the first up to date; the second comes with the package.
    const QString updated = "/var/lib/location/database.db";
    const QString chosen = !path.isEmpty()          ? path
                           : QFile::exists(updated) ? updated
                                                    : "/usr/share/libloc-location/location.db";
    const Handle<FILE, fclose> file(fopen(QFile::encodeName(chosen).constData(), "rb"));
    Handle<loc_ctx, loc_unref> context;
    loc_new(std::out_ptr(context));
    Handle<loc_database, loc_database_unref> database;
    if (!file || !context || loc_database_new(context.get(), std::out_ptr(database), file.get()) != 0) {
        return Error{
            Tr::tr("countryMustMatchSwitch: the country database %1 cannot be read. Install libloc-database, or "
                   "name a database in CRAWLWRIGHT_COUNTRIES.")
                .arg(chosen)};
    }
    Countries countries;
    countries.m_database = std::move(database);
    return countries;
}

std::string Countries::codeOf(const IpAddress &address) const
{
    Handle<loc_network, loc_network_unref> network;
    loc_database_lookup_from_string(m_database.get(), address.toText().c_str(), std::out_ptr(network));
    return network ? loc_network_get_country_code(network.get()) : "";
}

QDate Countries::created() const
{
    return QDateTime::fromSecsSinceEpoch(loc_database_created_at(m_database.get())).date();
}

} // namespace cw
