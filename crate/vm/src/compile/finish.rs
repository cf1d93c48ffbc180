//! From instructions on unlimited registers to bytecode: drops moves and dead instructions, gives
//! each register a number, and lays the runs out.

use firlab_ir::Op;
use firlab_runtime::Stop;

use super::arithmetic::opposite;
use super::{Compiler, Reg, Role, ZERO};
use crate::code::{Call, Code, Instruction, Opcode, Shadow};
use crate::limits::REGISTERS;

type Draft = Instruction<Reg>;

const NONE: u32 = u32::MAX;

pub fn is_load(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(opcode, Load1 | Load2 | Load4 | Load8 | LoadNear4 | LoadNear8)
}

fn is_store(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(opcode, Store1 | Store2 | Store4 | Store8 | StoreNear4 | StoreNear8)
}

pub fn is_branch(opcode: Opcode) -> bool {
    use Opcode::*;
    matches!(opcode, Jump | IfEq | IfNe | IfLt | IfLe | IfBelow | IfNotAbove)
}

impl Draft {
    fn written(&self) -> Option<Reg> {
        (self.d != ZERO && !is_store(self.opcode)).then_some(self.d)
    }

    fn read_mut(&mut self) -> impl Iterator<Item = &mut Reg> {
        [&mut self.a, &mut self.b, &mut self.c]
            .into_iter()
            .chain(is_store(self.opcode).then_some(&mut self.d))
    }

    fn read(mut self) -> impl Iterator<Item = Reg> {
        let mut read = [ZERO; 4];
        read.iter_mut().zip(self.read_mut()).for_each(|(to, from)| *to = *from);
        read.into_iter().filter(|&register| register != ZERO)
    }
}

impl Compiler<'_> {
    pub fn finish(mut self, order: &[u32], parameters: &[Reg]) -> Code {
        self.read_variables_in_place();
        let uses = self.drop_dead();
        self.write_variables_in_place(&uses);
        let Some(numbers) = self.number(order, parameters, &uses) else {
            let limit = format!("a procedure has over {REGISTERS} constants and variables");
            let refuse = Instruction { opcode: Opcode::Refuse, d: 0, a: 0, b: 0, c: 0, imm: 0 };
            let (instructions, ops, refusals) =
                (vec![refuse], vec![self.op], vec![Stop::Exhausted(limit)]);
            let (initial, initial_shadows) = (vec![0], vec![Shadow(0)]);
            return Code {
                instructions,
                ops,
                refusals,
                initial,
                initial_shadows,
                registers: 1,
                ..self.code
            };
        };
        self.lay_out(order, &numbers);
        self.code.parameters =
            parameters.iter().map(|&register| numbers[register as usize] as u16).collect();
        for (role, &number) in
            self.roles.iter().zip(&numbers).filter(|(_, number)| **number != NONE)
        {
            let Role::Variable(alloca) = *role else { continue };
            self.code.initial_shadows[number as usize] =
                Shadow::new(u8::MAX, self.code.site(self.code.ops.len()), None);
            self.code.variables.push(number as u16);
            self.code.ops.push(alloca);
        }
        self.code
    }

    /// Until a variable changes, whatever uses a copy of it can use the variable.
    fn read_variables_in_place(&mut self) {
        // For each copy: its run, the variable, and how often that had been written.
        let mut copies = vec![(NONE, ZERO, 0); self.roles.len()];
        let mut writes = vec![0; self.roles.len()];
        for (index, run) in (0..).zip(&mut self.runs) {
            for (now, _) in &mut run.instructions {
                for operand in now.read_mut() {
                    let (run, source, then) = copies[*operand as usize];
                    if run == index && writes[source as usize] == then {
                        *operand = source;
                    }
                }
                let Some(written) = now.written() else { continue };
                writes[written as usize] += 1;
                if now.opcode == Opcode::Move
                    && matches!(self.roles[written as usize], Role::Result(..))
                {
                    copies[written as usize] = (index, now.a, writes[now.a as usize]);
                }
            }
        }
    }

    /// Gives how often each register is still read.
    fn drop_dead(&mut self) -> Vec<u32> {
        let mut uses = vec![0u32; self.roles.len()];
        let mut writers = vec![NONE; self.roles.len()];
        // Each writer, and the one of the same register that was found before it.
        let (mut chain, mut pending) = (Vec::new(), Vec::new());
        for &(now, _) in self.runs.iter().flat_map(|run| &run.instructions) {
            match now
                .written()
                .filter(|_| !matches!(now.opcode, Opcode::Result | Opcode::Div | Opcode::Rem))
            {
                Some(written) => chain.push((
                    now,
                    std::mem::replace(&mut writers[written as usize], chain.len() as u32),
                )),
                None => pending.extend(now.read()),
            }
        }
        while let Some(register) = pending.pop() {
            uses[register as usize] += 1;
            let mut writer =
                if uses[register as usize] == 1 { writers[register as usize] } else { NONE };
            while let Some(&(now, earlier)) = chain.get(writer as usize) {
                pending.extend(now.read());
                writer = earlier;
            }
        }
        let is_needed =
            |register: Reg| uses[register as usize] > 0 || writers[register as usize] == NONE;
        for run in &mut self.runs {
            run.instructions.retain(|(now, _)| now.written().is_none_or(is_needed));
        }
        uses
    }

    /// A result that only goes into a variable is worked out there, if nothing in between touches that.
    fn write_variables_in_place(&mut self, uses: &[u32]) {
        let mut made = vec![(NONE, 0); self.roles.len()];
        let mut touched = vec![(NONE, 0); self.roles.len()];
        for (index, run) in (0..).zip(&mut self.runs) {
            for at in 0..run.instructions.len() {
                let now = run.instructions[at].0;
                let ((made_in, made_at), (touched_in, touched_at)) =
                    (made[now.a as usize], touched[now.d as usize]);
                if now.opcode == Opcode::Move
                    && made_in == index
                    && uses[now.a as usize] == 1
                    && matches!(self.roles[now.a as usize], Role::Result(..))
                    && !matches!(self.roles[now.d as usize], Role::Result(..))
                    && (touched_in != index || touched_at <= made_at)
                {
                    run.instructions[made_at].0.d = now.d;
                    run.instructions[at].0.a = now.d;
                }
                now.read()
                    .chain(now.written())
                    .for_each(|register| touched[register as usize] = (index, at));
                now.written()
                    .into_iter()
                    .for_each(|register| made[register as usize] = (index, at));
            }
            run.instructions.retain(|(now, _)| now.opcode != Opcode::Move || now.a != now.d);
        }
    }

    /// Constants and variables come first. A result that stays in its run gives its number back.
    fn number(&mut self, order: &[u32], parameters: &[Reg], uses: &[u32]) -> Option<Vec<u32>> {
        let mut numbers = vec![NONE; self.roles.len()];
        for (register, role) in
            self.roles.iter().enumerate().filter(|&(at, _)| at == 0 || uses[at] > 0)
        {
            if let Role::Constant(_) | Role::Variable(_) = role {
                numbers[register] = self.code.initial.len() as u32;
                self.code.initial.push(if let Role::Constant(value) = *role { value } else { 0 });
            }
        }
        self.code.initial_shadows = vec![Shadow(0); self.code.initial.len()];
        let mut count = self.code.initial.len() as u32;
        let mut next = || {
            count += 1;
            count - 1
        };
        let mut home = vec![NONE; self.roles.len()];
        let runs = || order.iter().map(|&index| (index, &self.runs[index as usize].instructions));
        let mentions = runs().flat_map(|(index, run)| {
            run.iter()
                .flat_map(|(now, _)| now.read().chain(now.written()))
                .map(move |register| (index, register))
        });
        for (index, register) in parameters.iter().map(|&register| (NONE, register)).chain(mentions)
        {
            let at = register as usize;
            let is_local =
                matches!(self.roles[at], Role::Result(..)) && [NONE, index].contains(&home[at]);
            if !is_local && numbers[at] == NONE {
                numbers[at] = next();
            }
            home[at] = index;
        }
        let (mut left, mut free) = (uses.to_vec(), Vec::new());
        let is_local = Vec::from_iter(numbers.iter().map(|&number| number == NONE));
        for (now, _) in runs().flat_map(|(_, run)| run) {
            for at in now.read().map(|register| register as usize).filter(|&at| is_local[at]) {
                left[at] -= 1;
                free.extend((left[at] == 0).then_some(numbers[at]));
            }
            if let Some(at) =
                now.written().map(|register| register as usize).filter(|&at| is_local[at])
            {
                numbers[at] = free.pop().unwrap_or_else(&mut next);
                free.extend((left[at] == 0).then_some(numbers[at]));
            }
        }
        self.code.registers = count as usize;
        (self.code.registers <= REGISTERS).then_some(numbers)
    }

    /// The branches that end a run, given which run comes next.
    fn ending(&self, mut branches: Vec<(Draft, Op)>, next: Option<u32>) -> Vec<(Draft, Op)> {
        // A jump to a test, as at the end of a loop, becomes that test.
        if let [(jump, _)] = branches[..]
            && Some(jump.imm as u32) != next
            && let test @ [(first, _), _] = &self.runs[jump.imm as usize].instructions[..]
            && is_branch(first.opcode)
        {
            branches = test.to_vec();
        }
        if let [(test, _), (jump, _)] = &mut branches[..]
            && Some(test.imm as u32) == next
        {
            (test.opcode, test.a, test.b) =
                (opposite(test.opcode).expect("a test"), test.b, test.a);
            std::mem::swap(&mut test.imm, &mut jump.imm);
        }
        branches.pop_if(|(jump, _)| Some(jump.imm as u32) == next);
        branches
    }

    fn lay_out(&mut self, order: &[u32], numbers: &[u32]) {
        let (mut starts, mut arguments) = (vec![0; self.runs.len()], Vec::new());
        let number = |register: Reg| numbers[register as usize] as u16;
        for (position, &index) in order.iter().enumerate() {
            starts[index as usize] = self.code.instructions.len() as u32;
            let run = &self.runs[index as usize].instructions;
            let (body, branches) =
                run.split_at(run.iter().take_while(|(now, _)| !is_branch(now.opcode)).count());
            for &(now, op) in
                body.iter().chain(&self.ending(branches.to_vec(), order.get(position + 1).copied()))
            {
                let Instruction { opcode, d, a, b, c, mut imm } = now;
                match opcode {
                    Opcode::Argument => arguments.push(number(a)),
                    Opcode::Result => {
                        self.code.calls.last_mut().expect("a call").results.push(number(d))
                    }
                    _ => {
                        if let Opcode::Call | Opcode::Return = opcode {
                            let (callee, arguments) =
                                (self.callees[imm as usize], std::mem::take(&mut arguments));
                            imm = self.code.calls.len() as i32;
                            self.code.calls.push(Call { callee, arguments, results: Vec::new() });
                        }
                        let [d, a, b, c] = [d, a, b, c].map(number);
                        self.code.instructions.push(Instruction { opcode, d, a, b, c, imm });
                        self.code.ops.push(op);
                    }
                }
            }
        }
        for now in self.code.instructions.iter_mut().filter(|now| is_branch(now.opcode)) {
            now.imm = starts[now.imm as usize] as i32;
        }
        for (_, target) in self.code.switches.iter_mut().flatten() {
            *target = starts[*target as usize];
        }
    }
}
