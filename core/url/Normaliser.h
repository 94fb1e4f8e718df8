#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cw {

/// Gives the spellings of one page a single form: the form in which a crawl knows, judges and requests it.
class Normaliser
{
public:
    /// Parameter names in any letter case; a final '*' stands for any ending.
    explicit Normaliser(std::vector<std::string> strippedNames, bool sortsParameters = false)
        : m_strippedNames(std::move(strippedNames)), m_sortsParameters(sortsParameters)
    {
    }

    /// Takes a Url::locator(). The result points into that or into `storage`, so most URLs cost no allocation.
    std::string_view normalise(std::string_view locator, std::string &storage) const;
    /// Takes a name, or name=value.
    bool isStripped(std::string_view parameter) const;

private:
    void appendPath(std::string &out, std::string_view path) const;
    void appendQuery(std::string &out, std::string_view query) const;

    std::vector<std::string> m_strippedNames;
    bool m_sortsParameters;
};

/// For a link that is shown or exported as it was found. Whoever has a session id may take over that session.
std::string removeSessionIds(std::string_view locator);

} // namespace cw
