using System.ComponentModel;
using System.Diagnostics;
using System.Text;

namespace CadBridge.Live.Tests;

/// <summary>Runs the driver in this machine's own Python 3.</summary>
public sealed class PythonProgramTests
{
    private static readonly Transcript Quiet = new("", [], null);

    [Theory]
    [InlineData("print(1 + 1)", "2\n")]
    [InlineData("\uFEFF# -*- coding: latin-1 -*-\r\nprint('Süd 北 🙂 \\\\ \"#\"')\r\n", "Süd 北 🙂 \\ \"#\"\n")]
    [InlineData("from __future__ import annotations\nx = 2\ndef f(): return x\nif __name__ == '__main__': print(f(), end='')", "2")]
    [InlineData("import sys\nprint('done')\nsys.exit(0)", "done\n")]
    [InlineData("import io, sys\nsys.stdout = io.StringIO()\nprint('hidden')", "")]
    public void A_script_gives_what_it_printed(string code, string expected) => Assert.Equal(expected, Run(code));

    [Theory]
    [InlineData("print('before')\n\n1 / 0", "\"<script>\", line 3", "1 / 0", "ZeroDivisionError", "Output:\nbefore")]
    [InlineData("#!/bin/python\n# coding: utf-8\nif True\n  pass", "\"<script>\", line 3", "SyntaxError")]
    [InlineData("import sys\nsys.exit(2)", "line 2", "SystemExit: 2")]
    [InlineData("import os\nos._exit(0)", "stopped before its end")]
    public void A_failure_has_the_callers_line_and_the_output(string code, params string[] expected)
    {
        var message = Assert.Throws<CadException>(() => Run(code)).Message;
        Assert.All(expected, part => Assert.Contains(part, message, StringComparison.Ordinal));
        Assert.DoesNotContain("_cadbridge", message, StringComparison.Ordinal);
    }

    [Fact]
    public void Any_text_survives_the_trip_into_the_driver()
    {
        var random = new Random(5);
        string[] pieces = ["'", "\"", "\\", "#", "{", "}", "%", "é", "🙂", "\t", "\u2028", "\\U", "'''", "a"];
        var lines = Enumerable.Range(0, 200).Select(_ => string.Concat(random.GetItems(pieces, 8))).ToList();
        var code = string.Concat(lines.Select(line => $"#{line}\n"))
            + "import linecache\nprint(''.join(linecache.getlines('<script>')[:200]), end='')";
        Assert.Equal(string.Concat(lines.Select(line => $"#{line}\n")), Run(code));
    }

    [Fact]
    public void Package_directives_reach_Rhino_and_the_one_that_leaves_the_UI_thread_does_not()
    {
        var driver = new PythonProgram("# r: numpy\n# async: true\npass").Driver(3, 1);
        Assert.StartsWith("#! python 3\n# r: numpy\n", driver, StringComparison.Ordinal);
        Assert.DoesNotContain("# async", driver, StringComparison.Ordinal);
    }

    [Theory]
    [InlineData("#! python 2\nprint 1", true)]
    [InlineData("\uFEFF#!python2\r\n", true)]
    [InlineData("#! python 3\n#! python 2", false)]
    public void The_first_line_can_ask_for_Python_2(string code, bool expected) =>
        Assert.Equal(expected, new PythonProgram(code).WantsPython2);

    [Fact]
    public void Command_line_text_follows_printed_text_once_and_a_cancelled_prompt_fails()
    {
        var program = new PythonProgram("print('a')");
        var printed = Print(program);
        Assert.Equal("a\nb\n", program.Output(printed, Quiet with { Output = "b\n" }, 3));
        Assert.Equal("a\n", program.Output(printed, Quiet with { Output = printed }, 3));
        var failure = Assert.Throws<CadException>(() => program.Output(printed, Quiet with { StalledAt = "Pick" }, 2));
        Assert.StartsWith("The Python 2 script failed. Nobody answered the prompt \"Pick\"", failure.Message, StringComparison.Ordinal);
    }

    private static string Run(string code)
    {
        var program = new PythonProgram(code);
        return program.Output(Print(program), Quiet, 3);
    }

    private static string Print(PythonProgram program)
    {
        var start = new ProcessStartInfo("python3", "-I -X utf8 -")
        {
            RedirectStandardInput = true,
            RedirectStandardOutput = true,
            StandardOutputEncoding = Encoding.UTF8,
        };
        try
        {
            using var python = Process.Start(start)!;
            python.StandardInput.Write(program.Driver(3, 1));
            python.StandardInput.Close();
            return python.StandardOutput.ReadToEnd();
        }
        catch (Win32Exception)
        {
            Assert.Skip("python3 is not installed.");
            throw;
        }
    }
}
