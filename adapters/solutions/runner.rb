# frozen_string_literal: true

# Calls a Ruby solution for `kata grade`, by the protocol of docs/runner-protocol.md.

require 'json'
require 'set'
require 'timeout'

# The runner keeps to one name, since it shares the top level with the solution.
module KataRunner
  MARK = "\x1Ekata:"
  MAX_DEPTH = 6
  ROOT = Dir.pwd
  LIBRARIES = ($LOAD_PATH.map(&:to_s).reject { |folder| folder.start_with?(ROOT) } + Gem.path).freeze
  # The files that stopped half-way, each with the reason.
  FAILED = {} # rubocop:disable Style/MutableConstant

  # Lets a file load without a gem, which the part that is graded may never use.
  module Gems
    def self.missing = (@missing ||= [])

    private

    def require(name)
      super
    rescue LoadError
      Gems.missing << name
      false
    end
  end

  # Lists the solution's methods and classes.
  module Outline
    def self.list
      modules = ObjectSpace.each_object(Module).select { |each| own_module?(each) }.sort_by(&:name)
      functions = own_methods(Object, Object.private_instance_methods(false) + Object.public_instance_methods(false))
      functions += modules.flat_map { |each| own_methods(each.singleton_class, each.singleton_methods, "#{each}.") }
      { functions: functions, classes: modules.map { |each| describe(each) } }
    end

    def self.own_module?(candidate)
      name = Module.instance_method(:name).bind_call(candidate)
      name&.match?(/\A[[:upper:]][[:word:]:]*\z/) && KataRunner.own?(Object.const_source_location(name)&.first)
    rescue NameError
      false
    end

    def self.describe(owner)
      { name: owner.name, constructors: owner.is_a?(Class) ? [constructor(owner)] : [],
        methods: own_methods(owner, owner.public_instance_methods),
        constants: owner.constants(false), supertypes: owner.ancestors.drop(1).filter_map(&:name) }
    end

    def self.constructor(owner)
      method = owner.instance_method(:initialize)
      return parameters(method) if method.source_location || !owner.respond_to?(:members)

      keyword = owner.inspect.include?('keyword_init: true')
      owner.members.map { |name| { name: name, keyword: keyword } }
    end

    def self.own_methods(owner, names, prefix = '')
      methods = names.sort.map { |name| owner.instance_method(name) }
      methods.select { |method| KataRunner.own?(method.source_location&.first) }
             .map { |method| { name: "#{prefix}#{method.name}", parameters: parameters(method) } }
    end

    def self.parameters(method)
      method.parameters.filter_map do |kind, name|
        next unless %i[req opt keyreq key].include?(kind)

        { name: name.to_s, optional: %i[opt key].include?(kind), keyword: %i[keyreq key].include?(kind) }
      end
    end
  end

  # Turns values into what JSON can hold. `within` has the objects that a value is a part of.
  module Plain
    def self.of(value, within = [])
      case value
      when nil, true, false, Integer then value
      when Float then value.finite? ? value : value.to_s
      when String, Symbol, Module then value.to_s.encode('UTF-8', invalid: :replace, undef: :replace).scrub
      else compound(value, within + [value]) if within.size < MAX_DEPTH && within.none? { |each| each.equal?(value) }
      end
    end

    def self.compound(value, within)
      case value
      when Array, Set then value.map { |item| of(item, within) }
      when Hash then value.to_h { |key, item| [key.to_s, of(item, within)] }
      else compound(fields(value), within)
      end
    end

    def self.fields(value)
      fields = value.instance_variables.to_h { |name| [name[1..], value.instance_variable_get(name)] }
      fields.merge!(value.to_h) if value.class.respond_to?(:members) || value.respond_to?(:each_pair)
      fields.merge('$class' => value.class.name, **text(value))
    end

    def self.text(value)
      writer = %i[to_s inspect].find { |name| KataRunner.own?(value.method(name).source_location&.first) }
      writer ? { '$text' => value.send(writer) } : {}
    rescue StandardError
      {}
    end
  end

  def self.own?(file)
    file.is_a?(String) && file != __FILE__ && File.file?(file) && LIBRARIES.none? { |folder| file.start_with?(folder) }
  end

  def self.load_file(file, seconds)
    path = File.expand_path(file, ROOT)
    $LOAD_PATH.concat([ROOT, File.join(ROOT, 'lib'), File.dirname(path)] - $LOAD_PATH)
    Timeout.timeout(seconds) { path.end_with?('.rb') ? require(path) : load(path) }
    FAILED.delete(path)
    {}
  rescue Exception => e # rubocop:disable Lint/RescueException -- Definitions outlive an `exit` too.
    why = e.is_a?(Timeout::Error) ? 'it does not end' : headline(e)
    FAILED[path] = missing(e) || "#{File.basename(file)} fails when it is loaded: #{why}"
    { problems: [FAILED[path]], retry: e.instance_of?(NameError) }
  end

  def self.call(steps, answer, variables)
    scope = TOPLEVEL_BINDING.dup
    variables.each { |name, value| scope.local_variable_set(name, value) }
    first = attempt { scope.eval(steps.join("\n"), '--call') && {} } || {}
    last = attempt { { result: Plain.of(scope.eval(answer, '--call')) } }
    (first.empty? ? last : first.merge(last.slice(:result))).merge(variables: Plain.of(variables))
  end

  def self.attempt
    yield
  rescue StandardError, ScriptError, SystemStackError => e
    frames = (e.backtrace || []).select { |frame| own?(frame[/\A.*?(?=:\d+)/]) }
    { exception: headline(e), trace: frames.first(20).join("\n"), in_call: frames.empty?, missing: missing(e) }
  end

  def self.headline(error) = Plain.of("#{error.class}: #{error.message.lines.first&.chomp}")

  # Why a name is undefined, if a gem or the rest of a file that failed would have defined it.
  def self.missing(error)
    return unless error.is_a?(NameError) && error.name

    name = error.name.to_s
    gem = Gems.missing.find { |each| name.match?(/\A[A-Z]/) && each.delete('_-').downcase.include?(name.downcase) }
    return "it needs the gem `#{gem}`, which is not installed" if gem

    definition = /^(def |class |module )?#{Regexp.escape(name)}\b(?(1)| *=)/
    FAILED.find { |path, _| File.read(path).scrub.match?(definition) }&.last
  end

  def self.reply_to(request)
    case request['op']
    when 'load' then load_file(request['file'], request['seconds'])
    when 'list' then Outline.list
    else call(request['steps'], request['answer'], request['variables'])
    end
  end

  def self.serve
    requests, out, err = [$stdin, $stdout, $stderr].map(&:dup)
    $stdin.reopen(File::NULL)
    [out, err, $stdout].each { |stream| stream.sync = true }
    Object.prepend(Gems)
    requests.each_line do |line|
      reply = JSON.generate(reply_to(JSON.parse(line)))
      err.write("#{MARK}\n")
      out.write("#{MARK}#{reply}\n")
    end
  end
end

KataRunner.serve
