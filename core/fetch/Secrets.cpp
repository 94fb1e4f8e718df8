#include "fetch/Secrets.h"

#include "base/Helper.h"

#include <QByteArray>

namespace cw {

namespace {

Message askKeychain(const std::string &name, bool saves, const std::string &secret)
{
    constexpr Seconds timeToUnlock(60);
    return askHelper(HelperService::Keychain, Message::of(name, saves, secret), timeToUnlock).message;
}

} // namespace

bool Secrets::save(const std::string &name, const std::string &secret)
{
    const bool isSaved = m_keychain == Keychain::Used && askKeychain(name, true, secret).number<bool>();
    const std::scoped_lock lock(m_mutex);
    if (isSaved)
        m_values.erase(name);
    else
        m_values[name] = secret;
    return isSaved;
}

std::optional<std::string> Secrets::remembered(const std::string &name) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> Secrets::find(const std::string &name) const
{
    if (auto secret = remembered(name); secret || m_keychain == Keychain::Unused)
        return secret;
    Message answer = askKeychain(name, false, {});
    return answer.number<bool>() ? std::optional(answer.text()) : std::nullopt;
}

std::optional<std::string> Secrets::findVariable(const Variable &variable) const
{
    if (auto secret = remembered(nameOfVariable(variable));
        secret || qEnvironmentVariableIsEmpty(variable.name.c_str()))
        return secret;
    return qgetenv(variable.name.c_str()).toStdString();
}

Secrets::Values Secrets::handOver(const std::vector<Variable> &variables) const
{
    Values values;
    for (const Variable &variable : variables) {
        if (const auto secret = findVariable(variable))
            values[nameOfVariable(variable)] = *secret;
    }
    const std::scoped_lock lock(m_mutex);
    values.insert(m_values.begin(), m_values.end());
    return values;
}

std::shared_ptr<Secrets> Secrets::with(const Values &values) const
{
    auto copy = std::make_shared<Secrets>(m_keychain);
    copy->takeOver(handOver({}));
    copy->takeOver(values);
    return copy;
}

void Secrets::takeOver(const Values &values)
{
    const std::scoped_lock lock(m_mutex);
    for (const auto &[name, secret] : values)
        m_values[name] = secret;
}

} // namespace cw
