// RUN: not firlab compile %s
fir.global @_QMmE.dt.t constant : !fir.type<_QM__fortran_type_infoTderivedtype{hasparent:i8,nofinalizationneeded:i8}>
