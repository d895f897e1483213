// Messages between fillsquare and a keeper. Both ends are the same program, so structs are sent as
// their raw bytes.
#pragma once

#include <cstring>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fillsquare {

using Message = std::vector<std::string>;

template <class Plain>
std::string packed(const Plain& value) {
  static_assert(std::is_trivially_copyable_v<Plain>);
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class Plain>
Plain unpacked(std::string_view bytes) {
  Plain value;
  std::memcpy(&value, bytes.data(), sizeof value);
  return value;
}

/// Turns a message into bytes, with each part preceded by its length. `parts_of` is the inverse.
[[nodiscard]] std::string joined(const Message& message);
[[nodiscard]] Message parts_of(std::string_view bytes);

/// Returns false if the other end is gone. It does not wait for the other end to read, since both
/// may be sending at once.
bool send_message(int socket, std::initializer_list<std::string_view> parts);

/// Returns nothing if the other end is gone. It never reads ahead, so `poll` still shows whether
/// another message is waiting.
[[nodiscard]] std::optional<Message> receive_message(int socket);

}  // namespace fillsquare
