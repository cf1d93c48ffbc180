//: Box
// A descriptor of any rank.
struct Box {
  char* base;
  I64 width;
  int version;
  signed char rank, type, attribute, extra;
  struct { I64 lower, extent, stride; } dim[15];

  __device__ I64 size() const {
    I64 size = 1;
    for (int d = 0; d < rank; d++) size *= dim[d].extent;
    return size;
  }
  // A scalar stands for every element.
  __device__ char* at(I64 i) const {
    char* at = base;
    for (int d = 0; d < rank; i /= dim[d++].extent) at += i % dim[d].extent * dim[d].stride;
    return at;
  }
};

//: Requests Request
// What kernels ask of the host. Each request is six words and then its bytes, padded to a word.
__device__ struct RequestList { U64 used, words[1 << 20]; } Requests;
enum class Ask { BeginList, BeginFormatted, Items, End, Stop, StopText, Crash };

// Gives the place of the bytes. A request that does not fit is only counted.
__device__ char* Request(Ask what, void* statement, U64 a, U64 b, U64 c, U64 bytes, const void* from) {
  U64 count = 6 + (bytes + 7) / 8, start = atomicAdd(&Requests.used, count);
  if (start + count > sizeof Requests.words / 8) return nullptr;
  U64* words = Requests.words + start;
  U64 head[] = {(U64)what, (U64)(statement ? statement : words + 6), a, b, c, bytes};
  for (int i = 0; i < 6; i++) words[i] = head[i];
  if (from) memcpy(words + 6, from, bytes);
  return (char*)(words + 6);
}

//: Leave
__device__ void Leave() { asm volatile("exit;"); }

//: StopStatement StopStatementText
__device__ void StopStatement(int code, bool error, bool quiet) {
  Request(Ask::Stop, nullptr, code, error, quiet, 0, nullptr);
  Leave();
}
__device__ void StopStatementText(void* text, I64 length, bool error, bool quiet) {
  Request(Ask::StopText, nullptr, 0, error, quiet, length, text);
  Leave();
}

//: ReportFatalUserError
__device__ void ReportFatalUserError(const void* message, void*, int) {
  U64 length = 0;
  while (((const char*)message)[length]) length++;
  Request(Ask::Crash, nullptr, 0, 0, 0, length, message);
  Leave();
}

//: BeginExternalListOutput BeginExternalFormattedOutput EndIoStatement
__device__ void* BeginExternalListOutput(int unit, void*, int) {
  return Request(Ask::BeginList, nullptr, unit, 0, 0, 0, nullptr);
}
__device__ void* BeginExternalFormattedOutput(void* format, I64 length, void*, int unit, void*, int) {
  return Request(Ask::BeginFormatted, nullptr, unit, 0, 0, length, format);
}
__device__ int EndIoStatement(void* io) { return Request(Ask::End, io, 0, 0, 0, 0, nullptr), 0; }

//: OutputInteger8 OutputInteger16 OutputInteger32 OutputInteger64 OutputReal32 OutputReal64 OutputComplex32 OutputComplex64 OutputLogical OutputAscii
// The numbers are the type codes of descriptors.
template <class T> __device__ bool Output(int type, void* io, T x) {
  return Request(Ask::Items, io, type, sizeof x, 1, sizeof x, &x);
}
__device__ bool OutputInteger8(void* io, signed char x) { return Output(7, io, x); }
__device__ bool OutputInteger16(void* io, short x) { return Output(8, io, x); }
__device__ bool OutputInteger32(void* io, int x) { return Output(9, io, x); }
__device__ bool OutputInteger64(void* io, I64 x) { return Output(10, io, x); }
__device__ bool OutputReal32(void* io, float x) { return Output(27, io, x); }
__device__ bool OutputReal64(void* io, double x) { return Output(28, io, x); }
__device__ bool OutputComplex32(void* io, float x, float y) { return Output(34, io, Complex<float>{x, y}); }
__device__ bool OutputComplex64(void* io, double x, double y) { return Output(35, io, Complex<double>{x, y}); }
__device__ bool OutputLogical(void* io, bool x) { return Output(39, io, x); }
__device__ bool OutputAscii(void* io, void* text, I64 length) { return Request(Ask::Items, io, 40, length, 1, length, text); }

//: OutputDescriptor
__device__ bool OutputDescriptor(void* io, void* array) {
  Box& a = *(Box*)array;
  char* to = Request(Ask::Items, io, a.type, a.width, a.size(), a.size() * a.width, nullptr);
  for (I64 i = 0; to && i < a.size(); i++) memcpy(to + i * a.width, a.at(i), a.width);
  return to;
}
