#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace cw {

/// Passwords and tokens, by name. They live in the system's keychain or in this object, and nowhere else. Thread-safe,
/// but a locked keychain blocks its caller while it asks the user.
class Secrets
{
public:
    enum class Keychain { Unused, Used };
    using Values = std::map<std::string, std::string>;

    explicit Secrets(Keychain keychain) : m_keychain(keychain) {}

    /// Returns whether the keychain took it. If not, it is kept until the program ends.
    bool save(const std::string &name, const std::string &secret);
    std::optional<std::string> find(const std::string &name) const;
    /// Two processes may give one name different values, so each value belongs to the host that it was meant for.
    struct Variable {
        std::string name;
        std::string site;
    };

    std::optional<std::string> findVariable(const Variable &variable) const;

    /// For the workspace's owner, if that is another process: what it could not find by itself.
    Values handOver(const std::vector<Variable> &variables) const;
    /// These then go before this process's own environment.
    void takeOver(const Values &values);

    /// A copy that also knows these, for trying a password before it is saved.
    std::shared_ptr<Secrets> with(const Values &values) const;

private:
    static std::string nameOfVariable(const Variable &variable) { return '$' + variable.name + ' ' + variable.site; }
    std::optional<std::string> remembered(const std::string &name) const;

    const Keychain m_keychain;
    mutable std::mutex m_mutex;
    Values m_values;
};

} // namespace cw
