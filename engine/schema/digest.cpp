#include "engine/schema/digest.h"

#include <fmt/format.h>

#include <array>

// Written out because the engine also builds for the web, where Debian ships no hashing library.

namespace bw::schema {
namespace {

using Digest = std::array<std::uint32_t, 8>;
constexpr std::size_t blockBytes = 64;

constexpr std::array<std::uint32_t, 64> roundConstants{
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

std::uint32_t rotated(std::uint32_t word, unsigned by)
{
    return (word >> by) | (word << (32U - by));
}

void absorbBlock(Digest& digest, std::string_view block)
{
    std::array<std::uint32_t, 64> words{};
    for (std::size_t index = 0; index < blockBytes; ++index)
        words[index / 4] = (words[index / 4] << 8U) | static_cast<unsigned char>(block[index]);
    for (std::size_t index = 16; index < words.size(); ++index) {
        const std::uint32_t early = words[index - 15];
        const std::uint32_t late = words[index - 2];
        words[index] = words[index - 16] + (rotated(early, 7) ^ rotated(early, 18) ^ (early >> 3U)) + words[index - 7]
            + (rotated(late, 17) ^ rotated(late, 19) ^ (late >> 10U));
    }
    Digest mixed = digest;
    for (std::size_t round = 0; round < words.size(); ++round) {
        const auto [a, b, c, d, e, f, g, h] = mixed;
        const std::uint32_t first = h + (rotated(e, 6) ^ rotated(e, 11) ^ rotated(e, 25)) + ((e & f) ^ (~e & g))
            + roundConstants[round] + words[round];
        const std::uint32_t second = (rotated(a, 2) ^ rotated(a, 13) ^ rotated(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        mixed = {first + second, a, b, c, d + first, e, f, g};
    }
    for (std::size_t index = 0; index < digest.size(); ++index)
        digest[index] += mixed[index];
}

} // namespace

std::string sha256(std::string_view bytes)
{
    Digest digest{0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
    const std::size_t wholeBlocks = bytes.size() - bytes.size() % blockBytes;
    std::string tail(bytes.substr(wholeBlocks));
    tail += '\x80';
    tail.resize(tail.size() + 8 > blockBytes ? 2 * blockBytes : blockBytes);
    for (std::size_t index = 0; index < 8; ++index)
        tail[tail.size() - 1 - index] = static_cast<char>((std::uint64_t{bytes.size()} * 8) >> (8 * index));

    for (const std::string_view part : {bytes.substr(0, wholeBlocks), std::string_view(tail)}) {
        for (std::size_t start = 0; start < part.size(); start += blockBytes)
            absorbBlock(digest, part.substr(start, blockBytes));
    }
    return fmt::format("{:08x}", fmt::join(digest, ""));
}

std::string hexText(std::uint64_t number)
{
    return fmt::format("{:016x}", number);
}

} // namespace bw::schema
