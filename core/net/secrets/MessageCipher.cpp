#include "net/secrets/MessageCipher.h"

#include "base/Handle.h"

#include <QtGlobal>

#include <openssl/evp.h>
#include <openssl/rand.h>

namespace cw {

namespace {

// A message is the nonce, the tag and the ciphertext.
constexpr int nonceSize = 12;
constexpr int tagSize = 16;
constexpr size_t headerSize = nonceSize + tagSize;

/// Transforms the rest of `message` in place. Returns false if the tag does not match.
bool applyCipher(const unsigned char *key, std::string &message, bool encrypts)
{
    auto *const nonce = reinterpret_cast<unsigned char *>(message.data());
    unsigned char *const tag = nonce + nonceSize;
    unsigned char *const text = tag + tagSize;
    const Handle<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context(EVP_CIPHER_CTX_new());
    int size = 0;
    return (!encrypts || RAND_bytes(nonce, nonceSize) == 1) &&
           EVP_CipherInit_ex(context.get(), EVP_aes_256_gcm(), nullptr, key, nonce, encrypts) == 1 &&
           EVP_CipherUpdate(context.get(), text, &size, text, int(message.size() - headerSize)) == 1 &&
           (encrypts || EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_SET_TAG, tagSize, tag) == 1) &&
           EVP_CipherFinal_ex(context.get(), text + size, &size) == 1 &&
           (!encrypts || EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, tagSize, tag) == 1);
}

} // namespace

MessageCipher::MessageCipher(const std::string &secret)
{
    constexpr unsigned char salt[] = "crawlwright worker messages";
    constexpr int iterationCount = 200'000;
    if (secret.empty())
        return;
    auto &key = m_key.emplace();
    if (PKCS5_PBKDF2_HMAC(secret.data(), int(secret.size()), salt, sizeof salt, iterationCount, EVP_sha256(),
                          int(key.size()), key.data()) != 1)
        qFatal("OpenSSL cannot derive a key with PBKDF2.");
}

std::string MessageCipher::encrypt(std::string plaintext) const
{
    if (m_key && !applyCipher(m_key->data(), plaintext.insert(0, headerSize, '\0'), true))
        qFatal("OpenSSL cannot encrypt with AES-256-GCM.");
    return plaintext;
}

std::optional<std::string> MessageCipher::decrypt(std::string message) const
{
    if (!m_key)
        return message;
    if (message.size() < headerSize || !applyCipher(m_key->data(), message, false))
        return std::nullopt;
    return std::move(message).substr(headerSize);
}

} // namespace cw
