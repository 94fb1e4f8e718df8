#include "fetch/Authorities.h"

#include "base/Handle.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <openssl/ssl.h>

namespace cw {

namespace {

struct Bundle {
    std::filesystem::file_time_type changed;
    Handle<X509_STORE, X509_STORE_free> store;
};

CURLcode useBundle(CURL *easy, void *context, void *caFile)
{
    static std::mutex mutex;
    // Never freed: OpenSSL may have cleaned up before a static's destructor runs.
    static auto &bundles = *new std::map<std::string, Bundle>;

    const char *path = static_cast<const std::string *>(caFile)->c_str();
    if (*path == '\0' && (curl_easy_getinfo(easy, CURLINFO_CAINFO, &path) != CURLE_OK || !path))
        return CURLE_SSL_CACERT_BADFILE;
    std::error_code unreadable;
    const auto changed = std::filesystem::last_write_time(path, unreadable);

    const std::lock_guard lock(mutex);
    Bundle &bundle = bundles[path];
    if (!bundle.store || bundle.changed != changed) {
        Handle<X509_STORE, X509_STORE_free> store(X509_STORE_new());
        if (!store || X509_STORE_load_file(store.get(), path) != 1)
            return CURLE_SSL_CACERT_BADFILE;
        // As libcurl does.
        X509_STORE_set_flags(store.get(), X509_V_FLAG_TRUSTED_FIRST | X509_V_FLAG_PARTIAL_CHAIN);
        bundle = {changed, std::move(store)};
    }
    SSL_CTX_set1_cert_store(static_cast<SSL_CTX *>(context), bundle.store.get());
    return CURLE_OK;
}

} // namespace

void trustAuthorities(CURL *easy, const std::string &caFile)
{
    curl_easy_setopt(easy, CURLOPT_CAINFO, nullptr);
    curl_easy_setopt(easy, CURLOPT_CAPATH, nullptr);
    curl_easy_setopt(easy, CURLOPT_CA_CACHE_TIMEOUT, 0L);
    curl_easy_setopt(easy, CURLOPT_SSL_CTX_FUNCTION, useBundle);
    curl_easy_setopt(easy, CURLOPT_SSL_CTX_DATA, &caFile);
}

} // namespace cw
