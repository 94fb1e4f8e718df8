#pragma once

#include <array>
#include <optional>
#include <string>

namespace cw {

/// Encrypts and authenticates messages with AES-256-GCM, under a key that PBKDF2 derives from a shared secret.
/// With an empty secret it passes them through unchanged. Thread-safe.
class MessageCipher
{
public:
    explicit MessageCipher(const std::string &secret);

    std::string encrypt(std::string plaintext) const;
    /// Returns nothing if `message` was made with another secret, or has been altered.
    std::optional<std::string> decrypt(std::string message) const;

private:
    std::optional<std::array<unsigned char, 32>> m_key;
};

} // namespace cw
