typedef long long I64;
typedef unsigned long long U64;
template <class T, I64 N> struct Array { T e[N]; };
template <class T> struct Complex { T re, im; };

//: BitCast
template <class To, class From> __device__ To BitCast(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

//: MoveBytes
__device__ void* MoveBytes(void* to, const void* from, U64 count) {
  if ((U64)to - (U64)from >= count)
    for (U64 i = 0; i < count; i++) ((char*)to)[i] = ((const char*)from)[i];
  else
    while (count--) ((char*)to)[count] = ((const char*)from)[count];
  return to;
}

//: SetBytes
__device__ void* SetBytes(void* to, int byte, U64 count) { return memset(to, byte, count); }

//: Alloca StackSave StackRestore
__device__ __forceinline__ void* Alloca(U64 bytes) {
  void* at;
  asm volatile("alloca.u64 %0, %1, 16; cvta.local.u64 %0, %0;" : "=l"(at) : "l"(bytes));
  return at;
}
__device__ __forceinline__ void* StackSave() {
  void* top;
  asm volatile("stacksave.u64 %0;" : "=l"(top) :: "memory");
  return top;
}
__device__ __forceinline__ void StackRestore(void* top) { asm volatile("stackrestore.u64 %0;" :: "l"(top) : "memory"); }

//: LaneId
__device__ int LaneId() { return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % 32; }

//: GlobalTimer
__device__ I64 GlobalTimer() {
  I64 time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  return time;
}

//: Differ Unordered
template <class T> __device__ bool Differ(T a, T b) { return a < b || a > b; }
template <class T> __device__ bool Unordered(T a, T b) { return a != a || b != b; }

//: Maximum Minimum
template <class T> __device__ T Maximum(T a, T b) { return a > b || a != a ? a : b; }
template <class T> __device__ T Minimum(T a, T b) { return a < b || a != a ? a : b; }

//: Bits
template <class T> __device__ U64 Bits(T x) { return (U64)x & (~0ULL >> (64 - 8 * sizeof x)); }

//: UnsignedMaximum UnsignedMinimum
template <class T> __device__ T UnsignedMaximum(T a, T b) { return Bits(a) > Bits(b) ? a : b; }
template <class T> __device__ T UnsignedMinimum(T a, T b) { return Bits(a) < Bits(b) ? a : b; }

//: Magnitude
template <class T> __device__ T Magnitude(T x) { return x < 0 ? -x : x; }

//: CountOnes
template <class T> __device__ T CountOnes(T x) { return __popcll(Bits(x)); }

//: LeadingZeros
template <class T> __device__ T LeadingZeros(T x) { return __clzll(Bits(x)) - (64 - 8 * sizeof x); }

//: TrailingZeros
template <class T> __device__ T TrailingZeros(T x) { return x ? __ffsll(Bits(x)) - 1 : 8 * sizeof x; }

//: ReverseBits
template <class T> __device__ T ReverseBits(T x) { return __brevll(Bits(x)) >> (64 - 8 * sizeof x); }

//: FunnelLeft FunnelRight
template <class T> __device__ T FunnelLeft(T high, T low, T by) {
  int width = 8 * sizeof by, n = Bits(by) % width;
  return n ? Bits(high) << n | Bits(low) >> (width - n) : high;
}
template <class T> __device__ T FunnelRight(T high, T low, T by) {
  int width = 8 * sizeof by, n = Bits(by) % width;
  return n ? Bits(high) << (width - n) | Bits(low) >> n : low;
}

//: IsOfClass
// The bits are LLVM's: two for NaN, then each class from minus infinity to plus infinity.
template <class T, int classes> __device__ bool IsOfClass(T x) {
  double least = sizeof x == 4 ? 1.17549435082228751e-38 : 2.2250738585072014e-308;
  int away = x == 0 ? 0 : fabs(x) < least ? 1 : x - x == 0 ? 2 : 3;
  return x != x ? classes & 2 : classes >> (copysign(1.0, (double)x) < 0 ? 5 - away : 6 + away) & 1;
}

//: Power FPow4i FPow8i FPow4k FPow8k
template <class T> __device__ T Power(T x, I64 n) {
  T result = 1;
  for (U64 k = n < 0 ? -(U64)n : n; k; k >>= 1, x *= x)
    if (k & 1) result *= x;
  return n < 0 ? 1 / result : result;
}
#define FPow4i Power
#define FPow8i Power
#define FPow4k Power
#define FPow8k Power

//: Truncate
template <class To, class From> __device__ To Truncate(From x) {
  const To most = ~0ULL >> (64 - 8 * sizeof(To) + ((To)-1 < 0)), least = ~most;
  return x != x ? 0 : x >= (From)most ? most : x <= (From)least ? least : (To)x;
}

//: Mod Modulo
template <class T> __device__ T Mod(T a, T p, void*, int) { return fmod(a, p); }
template <class T> __device__ T Modulo(T a, T p, void*, int) {
  T rest = fmod(a, p);
  return rest != 0 && (a < 0) != (p < 0) ? rest + p : rest;
}

//: cabs cabsf
__device__ double cabs(double re, double im) { return hypot(re, im); }
__device__ float cabsf(Array<float, 2> z) { return hypotf(z.e[0], z.e[1]); }

//: __divdc3 __divsc3
__device__ Complex<double> __divdc3(double a, double b, double c, double d) {
  double scale = fmax(fabs(c), fabs(d));
  c /= scale, d /= scale;
  double size = (c * c + d * d) * scale;
  return {(a * c + b * d) / size, (b * c - a * d) / size};
}
__device__ Array<float, 2> __divsc3(float a, float b, float c, float d) {
  Complex<double> z = __divdc3(a, b, c, d);
  return {{(float)z.re, (float)z.im}};
}

//: cexp clog csqrt csin ccos cexpf clogf csqrtf csinf ccosf
__device__ Complex<double> cexp(double x, double y) { return {exp(x) * cos(y), exp(x) * sin(y)}; }
__device__ Complex<double> clog(double x, double y) { return {log(hypot(x, y)), atan2(y, x)}; }
__device__ Complex<double> csin(double x, double y) { return {sin(x) * cosh(y), cos(x) * sinh(y)}; }
__device__ Complex<double> ccos(double x, double y) { return {cos(x) * cosh(y), -sin(x) * sinh(y)}; }
__device__ Complex<double> csqrt(double x, double y) {
  double large = sqrt((hypot(x, y) + fabs(x)) / 2), small = large == 0 ? 0 : fabs(y) / (2 * large);
  return {x < 0 ? small : large, copysign(x < 0 ? large : small, y)};
}
#define SINGLE(single, full) __device__ Array<float, 2> single(Array<float, 2> z) { \
  Complex<double> w = full(z.e[0], z.e[1]); return {{(float)w.re, (float)w.im}}; }
SINGLE(cexpf, cexp) SINGLE(clogf, clog) SINGLE(csqrtf, csqrt) SINGLE(csinf, csin) SINGLE(ccosf, ccos)

//: AtomicMaximum AtomicMinimum AtomicSwap
template <class T, class Word, class Change> __device__ T AtomicChange(Word* at, Change change) {
  for (Word seen = *(volatile Word*)at, old;; seen = old) {
    old = atomicCAS(at, seen, BitCast<Word>(change(BitCast<T>(seen))));
    if (old == seen) return BitCast<T>(old);
  }
}
#define ATOMIC(name, result) \
  __device__ float name(float* at, float x) { \
    return AtomicChange<float>((unsigned*)at, [=](float old) -> float { return result; }); } \
  __device__ double name(double* at, double x) { \
    return AtomicChange<double>((U64*)at, [=](double old) -> double { return result; }); }
ATOMIC(AtomicMaximum, fmax(old, x)) ATOMIC(AtomicMinimum, fmin(old, x)) ATOMIC(AtomicSwap, x)

//: AtomicAddEach
template <class T, I64 N> __device__ Array<T, N> AtomicAddEach(Array<T, N>* at, Array<T, N> x) {
  for (int i = 0; i < N; i++) x.e[i] = atomicAdd(&at->e[i], x.e[i]);
  return x;
}

//: CharacterCompareScalar1
__device__ int CharacterCompareScalar1(void* a, void* b, I64 m, I64 n) {
  for (I64 i = 0; i < m || i < n; i++) {
    int x = i < m ? ((unsigned char*)a)[i] : ' ', y = i < n ? ((unsigned char*)b)[i] : ' ';
    if (x != y) return x < y ? -1 : 1;
  }
  return 0;
}

//: Exponent4_4 Exponent8_4
__device__ int Exponent8_4(double x) { return x == 0 ? 0 : x - x == 0 ? ilogb(x) + 1 : 2147483647; }
__device__ int Exponent4_4(float x) { return Exponent8_4(x); }

//: cpowi zpowi cpowk zpowk
template <class T> __device__ Complex<T> ComplexPower(Complex<T> z, I64 n) {
  Complex<T> w = {1, 0};
  for (U64 k = n < 0 ? -(U64)n : n; k; k >>= 1, z = {z.re * z.re - z.im * z.im, 2 * z.re * z.im})
    if (k & 1) w = {w.re * z.re - w.im * z.im, w.re * z.im + w.im * z.re};
  T size = w.re * w.re + w.im * w.im;
  return n < 0 ? Complex<T>{w.re / size, -w.im / size} : w;
}
__device__ Complex<double> zpowk(double x, double y, I64 n) { return ComplexPower<double>({x, y}, n); }
__device__ Array<float, 2> cpowk(Array<float, 2> z, I64 n) {
  Complex<float> w = ComplexPower<float>({z.e[0], z.e[1]}, n);
  return {{w.re, w.im}};
}
#define zpowi zpowk
#define cpowi cpowk
